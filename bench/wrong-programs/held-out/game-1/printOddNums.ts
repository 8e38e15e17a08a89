// Course: CS 1300
// Author: Marisol Quintero
// Recitation: 104
// Problem: printOddNums

/**
 * Algorithm: count from 1 to max and print the numbers that are odd
 * Inputs: max, the last number to look at
 * Prints: the odd numbers
 * Returns: nothing
 */
function printOddNums(max: number): void {
  for (let i = 1; i <= max; i++) {
    // odd numbers have a remainder
    if (i % 2 === 1) {
      console.log(i);
    }
  }
}

function main(): void {
  printOddNums(11);
  printOddNums(4);
}

main();
