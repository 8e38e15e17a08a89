// Course: <course number>
// Author: <your name>
// Recitation: <your recitation>
// Problem: <problem name>

import { rollDie } from "./course.js";

/**
 * Algorithm: <describe the steps>
 * Inputs: <describe each parameter>
 * Prints: <describe what is printed>
 * Returns: <describe what is returned>
 */
function diceSum(desiredSum: number): void {
  // TODO: write this function.
}

function main(): void {
  diceSum(7);
  // TODO: add at least one more test call.
}

main();
