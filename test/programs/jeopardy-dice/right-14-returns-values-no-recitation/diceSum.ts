// Eli Novak
// homework
import { rollDie } from "./course";

// Takes the sum to look for and rolls pairs until it comes up. Prints each pair and the count.
// Returns the count, or -1 for a bad sum.
function diceSum(desiredSum: number): number {
  if (desiredSum < 2 || desiredSum > 12) {
    console.log("The desired sum should be between 2 and 12");
    return -1;
  }
  let n = 0, a, b;
  do {
    a = rollDie(); b = rollDie(); n++;
    console.log(`You rolled a ${a} and a ${b}`);
  } while (a + b != desiredSum);
  console.log(`Got a ${desiredSum} in ${n} rolls!`);
  return n;
}

for (const test of [7, 1, 12]) diceSum(test);
