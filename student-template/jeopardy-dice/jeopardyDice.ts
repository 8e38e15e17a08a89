// Course: <course number>
// Author: <your name>
// Recitation: <your recitation>
// Problem: <problem name>

import { readLine, rollDie } from "./course.js";

// TODO: replace this comment with pseudocode that lays out the whole game, step by step.

// TODO: write your helper functions here, above game, each with a comment like the one below.

/**
 * Algorithm: <describe the steps>
 * Inputs: <describe each parameter>
 * Prints: <describe what is printed>
 * Returns: <describe what is returned>
 */
function game(): void {
  // TODO: write this function.
}

// Leave main as it is.
function main(): void {
  game();
}

main();
