// CSCI 1300
// Author: <your name here>
// Recitation: <number and TA>
// Project 1 - Problem 2
import { rollDie } from "./course";

// TODO: describe this function
function diceSum(desiredSum: number): void {
  // make sure two dice can make it
  if (desiredSum > 1 && desiredSum < 13) {
    let s = 0;
    let n = 0;
    // roll until it is the right sum
    while (s != desiredSum) {
      let a = rollDie();
      let b = rollDie();
      s = a + b;
      n = n + 1;
      console.log("You rolled a " + a + " and a " + b);
    }
    console.log("Got a " + s + " in " + n + " rolls!");
  } else console.log("The desired sum should be between 2 and 12");
}

function main(): void {
  diceSum(7);
}
main();
