// Course: CSCI 1300
// Author: Marisol Quenneville
// Recitation: 104
// Problem: printOddNums

/**
 * Algorithm: Loop from 1 to max and print the number if it is odd.
 * Inputs: max, the highest number to check
 * Prints: the odd numbers from 1 to max, one per line
 * Returns: nothing
 */
function printOddNums(max: number): void {
  for (let i = 1; i <= max; i++) {
    // odd numbers have a remainder of 1
    if (i % 2 === 1) {
      console.log(i);
    }
  }
}

function main(): void {
  printOddNums(11);
  printOddNums(4);
  printOddNums(0);
}

main();
