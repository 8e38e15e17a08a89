// Course: CSCI 1300
// Author: Haoran Meng
// Recitation: 301
// Problem: P1 printOddNums

/**
 * Algorithm: i from 1 to max, step is 2
 * Inputs: max, upper bound
 * Prints: 1, 3, 5, ...
 * Returns: void
 */
function printOddNums(max: number): void {
  // when max < 1 the loop will not run
  for (let i: number = 1; i <= max; i = i + 2) {
    console.log(i);
  }
}

function main(): void {
  printOddNums(11);
  printOddNums(1);
}

main();
