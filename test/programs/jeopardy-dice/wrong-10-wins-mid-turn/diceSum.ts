/*
Aisha Rahman
Computer Science 1: Starting Computing (1300)
Rec. section 015
Project One, Question Two
*/
import { rollDie } from "./course";

const BAD = "The desired sum should be between 2 and 12";
main();

/*
What does it do? Rolls two dice over and over until they make the sum.
What goes in? The sum we are waiting for.
What shows up? Every pair and the count, or a warning.
What comes back? Nothing.
*/
function diceSum(desiredSum: number): void {
  if (desiredSum < 2) console.log(BAD);
  else if (desiredSum > 12) console.log(BAD);
  else {
    let tries = 0;
    let found = false; // turns true when the dice match
    while (found == false) {
      let one = rollDie();
      let two = rollDie();
      console.log("You rolled a %d and a %d", one, two);
      tries++;
      found = one + two == desiredSum;
    }
    console.log("Got a %d in %d rolls!", desiredSum, tries);
  }
}

function main() {
  diceSum(5);
  diceSum(14);
}
