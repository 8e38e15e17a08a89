// Course: CSCI 1300
// Author: Maren Holloway
// Recitation: 104
// Problem: printOddNums

/**
 * Algorithm: Loop from 1 to max and print the number if it is odd.
 * Inputs: max, the highest number to check
 * Prints: the odd numbers from 1 to max
 * Returns: nothing
 */
function printOddNums(max: number): void {
  for (let i = 1; i <= max; i++) {
    // check if the number is odd
    if (i % 2 === 1) {
      console.log(i);
    }
  }
}

function main(): void {
  printOddNums(11);
  printOddNums(6);
}

main();
