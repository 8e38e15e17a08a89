// Course: CSCI 1300
// Author: Rosalind Mbeki
// Recitation: 109
// Problem: diceSum

import { rollDie } from "./course.js";

/**
 * Algorithm: If the sum is out of range say so, otherwise roll pairs and count them until one matches
 * Inputs: desiredSum - what the two dice should total
 * Prints: every pair rolled, then the count
 * Returns: N/A
 */
function diceSum(desiredSum: number): void {
  let rolls = 0;
  let die1 = 0;
  let die2 = 0;

  if (desiredSum < 2 || desiredSum > 12) {
    console.log("The desired sum should be between 2 and 12");
    return; // or else the loop never ends
  }

  while (die1 + die2 !== desiredSum) {
    die1 = rollDie();
    die2 = rollDie();
    console.log(`You rolled a ${die1} and a ${die2}`);
    rolls++;
  }
  console.log(`Got a ${desiredSum} in ${rolls} rolls!`);
}

function main(): void {
  diceSum(7);
  diceSum(9); // example from the handout
  diceSum(1);
}

main();
