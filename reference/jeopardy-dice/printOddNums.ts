// Course: CSCI 1300
// Author: Course staff
// Recitation: all sections
// Problem: printOddNums

/**
 * Algorithm: start at 1, and count up in twos until the number is past max.
 * Inputs: max, the largest number that may be printed.
 * Prints: each positive odd number up to max, one a line.
 * Returns: nothing.
 */
function printOddNums(max: number): void {
  // When max is below 1, the loop never starts.
  for (let odd = 1; odd <= max; odd += 2) {
    console.log(odd);
  }
}

function main(): void {
  printOddNums(11);
  printOddNums(4);
}

main();
