// Course: csci 1300
// Author: Tobias Nakagawa-Reed
// Recitation: 305
// Problem: odd numbers

/**
 * Algorithm: go thru every number, skip evens
 * Inputs: max
 * Prints: odds
 * Returns: n/a
 */
function printOddNums(max: number): void {
  for (let n = 0; n <= max; n++) {
    if (n % 2 == 0) continue // even
    console.log(n)
  }
}

function main(): void {
  printOddNums(11);
  printOddNums(6)
}

main();
