// Course: CSCI 1300 - Starting Computing
// Author: Lucia Ferrante
// Recitation: Tuesday 9:30
// Problem: Print Odd Numbers

/**
 * Algorithm: 1. Begin counting at 1.
 *            2. Print the current number and add two.
 *            3. Stop once the number is greater than max.
 * Inputs: max - the upper limit (included)
 * Prints: Every positive odd number up to max, one per line.
 * Returns: Nothing.
 */
function printOddNums(max: number): void {
  // Counting by twos from 1 skips all of the even numbers.
  for (let oddNumber = 1; oddNumber <= max; oddNumber += 2) {
    console.log(oddNumber);
  }
}

function main(): void {
  printOddNums(11);
  // Expected: 1 3 5 7
  printOddNums(8);
  // Expected: no output
  printOddNums(-4);
}

main();
