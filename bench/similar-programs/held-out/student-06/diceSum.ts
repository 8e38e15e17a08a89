// Course: CSCI-1300
// Author: Kwabena Lindqvist
// Recitation: 101
// Problem: diceSum

import { rollDie } from "./course.js";

/**
 * Algorithm: store the sum of each pair until the list contains the target
 * Inputs: desiredSum - target
 * Prints: pairs, then the length of the list
 * Returns: void
 */
function diceSum(desiredSum: number): void {
  const possible = desiredSum >= 2 && desiredSum <= 12;
  if (!possible) {
    console.log("The desired sum should be between 2 and 12");
    return;
  }

  const history: number[] = [];
  while (!history.includes(desiredSum)) {
    const pair = [rollDie(), rollDie()];
    console.log(`You rolled a ${pair[0]} and a ${pair[1]}`);
    history.push(pair[0] + pair[1]);
  }
  // one entry per pair
  console.log(`Got a ${desiredSum} in ${history.length} rolls!`);
}

function main(): void {
  diceSum(7);
  diceSum(11);
  diceSum(-4);
}

main();
