// Course: CSCI 1300
// Author: Annika Oyelaran
// Recitation: 102 (Tuesday)
// Problem: Dice Sum

import { rollDie } from "./course.js";

const MIN_SUM = 2;
const MAX_SUM = 12;

/**
 * Algorithm: Rejects impossible sums. Otherwise rolls pairs until one matches.
 * Inputs: desiredSum - the target for the two dice.
 * Prints: Every pair, then the number of attempts (or an error message).
 * Returns: Nothing.
 */
function diceSum(desiredSum: number): void {
  if (desiredSum < MIN_SUM || desiredSum > MAX_SUM) {
    console.log(`The desired sum should be between ${MIN_SUM} and ${MAX_SUM}`);
    return;
  }

  let attempts = 0;
  let first: number;
  let second: number;

  // We always need at least one roll, so do-while fits.
  do {
    first = rollDie();
    second = rollDie();
    attempts++;
    console.log(`You rolled a ${first} and a ${second}`);
  } while (first + second !== desiredSum);

  console.log(`Got a ${desiredSum} in ${attempts} rolls!`);
}

function main(): void {
  diceSum(7);
  diceSum(12);
  diceSum(0);
}

main();
