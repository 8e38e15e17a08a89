// Course: CSCI 1300
// Author: Rosalind Mbeki
// Recitation: 109
// Problem: printOddNums

/**
 * Algorithm: Keep a current number, print it, add 2, repeat while it is not past max
 * Inputs: max - the largest number allowed
 * Prints: positive odd numbers, each on a new line
 * Returns: N/A
 */
function printOddNums(max: number): void {
  let current = 1; // first odd number

  while (current <= max) {
    console.log(current);
    current += 2;
  }
}

function main(): void {
  printOddNums(11);
  printOddNums(7); // example from the handout
  printOddNums(0);
}

main();
