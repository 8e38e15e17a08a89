// Course: CS 1300
// Author: Marisol Quintero
// Recitation: 104
// Problem: diceSum

import { rollDie } from "./course.js";

/**
 * Algorithm: check the sum, then roll two dice until they make it
 * Inputs: desiredSum, the sum we want
 * Prints: every pair and the number of rolls
 * Returns: nothing
 */
function diceSum(desiredSum: number): void {
  if (desiredSum < 2 || desiredSum > 12) {
    console.log("The desired sum should be between 2 and 12");
    return;
  }

  let sum = 0;
  let count = 0;
  // keep going until they match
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
