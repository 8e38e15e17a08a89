// Course: CSCI 1300
// Author: Course staff
// Recitation: all sections
// Problem: diceSum

import { rollDie } from "./course.js";

/**
 * Algorithm: refuse a sum that two dice cannot make. Otherwise roll pairs, and count them, until one makes it.
 * Inputs: desiredSum, the sum to wait for.
 * Prints: each pair, and then how many pairs it took.
 * Returns: nothing.
 */
function diceSum(desiredSum: number): void {
  if (desiredSum < 2 || desiredSum > 12) {
    console.log("The desired sum should be between 2 and 12");
    return;
  }

  let pairs = 0;
  let sum: number;
  // There is always at least one pair, so the test comes after the rolls.
  do {
    const first = rollDie();
    const second = rollDie();
    console.log(`You rolled a ${first} and a ${second}`);
    sum = first + second;
    pairs++;
  } while (sum !== desiredSum);
  console.log(`Got a ${desiredSum} in ${pairs} rolls!`);
}

function main(): void {
  diceSum(7);
  diceSum(13);
}

main();
