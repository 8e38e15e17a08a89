// Course: <course number>
// Author: <your name>
// Recitation: <your recitation>
// Problem: <problem name>

/**
 * Algorithm: <describe the steps>
 * Inputs: <describe each parameter>
 * Prints: <describe what is printed>
 * Returns: <describe what is returned>
 */
function printOddNums(max: number): void {
  // TODO: write this function.
}

function main(): void {
  printOddNums(11);
  // TODO: add at least one more test call.
}

main();
