// Course: CSCI 1300
// Author: Brennan Achterberg
// Recitation: 205
// Problem: Odd Numbers

/**
 * Algorithm: Goes up by twos beginning from one
 * Inputs: The maximum
 * Prints: A list of odd numbers
 * Returns: Nothing
 */
function printOddNums(max: number): void {
  let current = 1;

  // Print until the max is passed
  while (current <= max) {
    console.log(current);
    current = current + 2;
  }
}

function main(): void {
  printOddNums(11);
  printOddNums(20);
}

main();
