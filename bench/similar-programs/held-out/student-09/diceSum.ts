// Course: CSCI 1300
// Author: Ilse Marchetti-Okoro
// Recitation: 303
// Problem: diceSum

import { rollDie } from "./course.js";

/**
 * Algorithm: Throw a pair. A hit takes 1 throw, a miss takes 1 + however many the rest take.
 * Inputs: goal, the sum to hit
 * Prints: each throw
 * Returns: how many throws were needed
 */
function throwsUntil(goal: number): number {
  const left = rollDie();
  const right = rollDie();
  console.log(`You rolled a ${left} and a ${right}`);

  if (left + right === goal) return 1;
  return 1 + throwsUntil(goal);
}

/**
 * Algorithm: Let throwsUntil do the work if the sum can be made.
 * Inputs: desiredSum, the sum to hit
 * Prints: the summary or the complaint
 * Returns: nothing
 */
function diceSum(desiredSum: number): void {
  // anything outside this would recurse forever
  if (2 <= desiredSum && desiredSum <= 12) {
    const needed = throwsUntil(desiredSum);
    console.log(`Got a ${desiredSum} in ${needed} rolls!`);
  } else {
    console.log("The desired sum should be between 2 and 12");
  }
}

function main(): void {
  diceSum(7);
  diceSum(42);
}

main();
