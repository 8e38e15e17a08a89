// Course: CSCI 1300
// Author: Hattie Brzezinski
// Recitation: 202
// Problem: Warmup 2

import { rollDie } from "./course.js";

/**
 * Algorithm: roll both dice, count it, stop once they make the sum
 * Inputs: desiredSum -> number we want
 * Prints: every roll + how long it took
 * Returns: nothing (void)
 */
function diceSum(desiredSum: number): void {
  if (desiredSum < 2 || desiredSum > 12) { // impossible with 2 dice
    console.log("The desired sum should be between 2 and 12");
    return;
  }
  let count = 0;
  while (true) {
    let diceOne = rollDie();
    let diceTwo = rollDie();
    count++;
    console.log("You rolled a " + diceOne + " and a " + diceTwo);
    if (diceOne + diceTwo === desiredSum) { // yay
      console.log("Got a " + desiredSum + " in " + count + " rolls!");
      return;
    }
  }
}

function main(): void {
  diceSum(7);
  diceSum(9);
}

main();
