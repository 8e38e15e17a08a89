// Course: CSCI 1300
// Author: Marisol Quenneville
// Recitation: 104
// Problem: diceSum

import { rollDie } from "./course.js";

/**
 * Algorithm: Check that the sum is possible, then roll two dice until they add up to it.
 * Inputs: desiredSum, the sum we are trying to get
 * Prints: each pair of dice and how many rolls it took
 * Returns: nothing
 */
function diceSum(desiredSum: number): void {
  // make sure the sum is possible
  if (desiredSum < 2 || desiredSum > 12) {
    console.log("The desired sum should be between 2 and 12");
    return;
  }

  let sum = 0;
  let rolls = 0;

  // keep rolling until we get the sum
  while (sum !== desiredSum) {
    const die1 = rollDie();
    const die2 = rollDie();
    console.log(`You rolled a ${die1} and a ${die2}`);
    sum = die1 + die2;
    rolls++;
  }

  console.log(`Got a ${desiredSum} in ${rolls} rolls!`);
}

function main(): void {
  diceSum(7);
  diceSum(13);
}

main();
