// Course: CSCI 1300
// Author: Tobias Achterberg
// Recitation: Section 205
// Problem: Problem 1 - printOddNums

/**
 * Algorithm: If max is at least 1, use a counter to go through the numbers and print the ones not divisible by 2
 * Inputs: max is the number to stop at
 * Prints: The odd numbers up to max
 * Returns: Does not return anything
 */
function printOddNums(max: number): void {
  // Nothing to print if max is below 1
  if (max < 1) {
    return;
  }

  // Create the counter
  let counter = 1;

  while (counter <= max) {
    // Print only the odd numbers
    if (counter % 2 !== 0) {
      console.log(counter);
    }
    counter++;
  }
}

function main(): void {
  printOddNums(11);
  printOddNums(7);
}

main();
