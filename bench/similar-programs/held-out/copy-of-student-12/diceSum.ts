// Course: CSCI 1300
// Author: Linnea Castellanos-Pike
// Recitation: 304
// Problem: Part Two

import { rollDie } from "./course.js";

/**
 * Algorithm: Tosses until the wanted number shows up.
 * Inputs: desiredSum is the wanted number.
 * Prints: How many tosses there were.
 * Returns: No return.
 */
function diceSum(desiredSum: number): void {
  // Out of range.
  if (!(desiredSum >= 2 && desiredSum <= 12)) {
    console.log('The desired sum should be between 2 and 12');
    return;
  }
  let tosses: number = 1;
  while (toss() !== desiredSum) {
    tosses++;
  }
  console.log(`Got a ${desiredSum} in ${tosses} rolls!`);
}

/**
 * Algorithm: Does a single toss.
 * Inputs: No inputs.
 * Prints: The toss.
 * Returns: Both dice added.
 */
function toss(): number {
  let dieA: number = rollDie();
  let dieB: number = rollDie();
  console.log(`You rolled a ${dieA} and a ${dieB}`);
  return dieA + dieB;
}

function main(): void {
  diceSum(7);
  diceSum(10);
  diceSum(1);
}

main();
