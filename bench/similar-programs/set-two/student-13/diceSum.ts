// Course: CSCI 1300
// Author: Haoran Meng
// Recitation: 301
// Problem: P2 diceSum

import { rollDie } from "./course.js";

/**
 * Algorithm: check range, then loop roll two dice until sum is equal
 * Inputs: desiredSum, target value
 * Prints: result of every time, and total times
 * Returns: void
 */
function diceSum(desiredSum: number): void {
  // invalid case
  if (desiredSum < 2 || desiredSum > 12) {
    console.log("The desired sum should be between 2 and 12");
    return;
  }
  let cnt: number = 0;
  while (true) {
    cnt++;
    const a: number = rollDie();
    const b: number = rollDie();
    console.log("You rolled a " + a + " and a " + b);
    // success case
    if (a + b === desiredSum) {
      console.log("Got a " + desiredSum + " in " + cnt + " rolls!");
      return;
    }
  }
}

function main(): void {
  diceSum(7);
  diceSum(2);
  diceSum(12);
  diceSum(13);
}

main();
