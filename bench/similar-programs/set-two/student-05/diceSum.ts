// Course: CSCI 1300
// Author: Yuna Takemori
// Recitation: 107
// Problem: Project 1, diceSum

import { rollDie } from "./course.js";

/**
 * Algorithm: count up from 1, rolling a pair each time, and leave when the pair matches
 * Inputs: desiredSum: target for the pair
 * Prints: all pairs and the final count, or a warning
 * Returns: -
 */
function diceSum(desiredSum: number): void {
  const possible = desiredSum >= 2 && desiredSum <= 12;
  if (!possible) {
    console.log("The desired sum should be between 2 and 12");
    return;
  }

  // no end condition, the return gets us out
  for (let n = 1; ; n++) {
    const pair = [rollDie(), rollDie()];
    console.log(`You rolled a ${pair[0]} and a ${pair[1]}`);
    if (pair[0] + pair[1] === desiredSum) {
      console.log(`Got a ${desiredSum} in ${n} rolls!`);
      return;
    }
  }
}

function main(): void {
  diceSum(7);
  diceSum(3);
  diceSum(100);
}

main();
