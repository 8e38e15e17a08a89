// Course: CSCI 1300
// Author: Maren Holloway
// Recitation: 104
// Problem: diceSum

import { rollDie } from "./course.js";

/**
 * Algorithm: Check that the sum is possible. Roll two dice until they add up to it and count the rolls.
 * Inputs: desiredSum, the sum we are trying to get
 * Prints: each pair of dice and the number of rolls
 * Returns: nothing
 */
function diceSum(desiredSum: number): void {
  // make sure the sum is possible
  if (desiredSum < 2 || desiredSum > 12) {
    console.log("The desired sum should be between 2 and 12");
    return;
  }

  let sum = 0;
  let count = 0;

  // keep rolling until we get the sum
  while (sum !== desiredSum) {
    const die1 = rollDie();
    const die2 = rollDie();
    sum = die1 + die2;
    count++;
    console.log(`You rolled a ${die1} and a ${die2}`);
  }

  console.log(`Got a ${desiredSum} in ${count} rolls!`);
}

function main(): void {
  diceSum(7);
  diceSum(13);
}

main();
