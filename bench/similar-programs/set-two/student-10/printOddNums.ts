// Course: CSCI 1300
// Author: Farah Nasrallah
// Recitation: 208
// Problem: Warm-up 1

/**
 * Algorithm: look at each number from 1 to max, skip evens, print the rest
 * Inputs: max -> the limit
 * Prints: odd numbers, smallest first
 * Returns: none
 */
function printOddNums(max: number): void {
  for (let n = 1; n <= max; n++) {
    if (n % 2 === 0) {
      continue; // even, skip it
    }
    console.log(`${n}`);
  }
}

function main(): void {
  printOddNums(11);
  printOddNums(10); // should stop at 9
}

main();
