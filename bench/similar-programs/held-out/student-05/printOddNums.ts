// Course: CSCI 1300 Starting Computing
// Author: Priscilla Vantongeren
// Recitation: 203
// Problem: Problem 1 - printOddNums

/**
 * Algorithm: First I check if max is too small. Then I use a counter to go through
 *            all of the numbers and print the ones that can't be divided by 2.
 * Inputs: max is the number where we stop
 * Prints: All of the odd numbers
 * Returns: It does not return anything
 */
function printOddNums(max: number): void {
  // There is nothing to print if max is less than 1
  if (max < 1) {
    return;
  }

  // Make a counter
  let counter: number = 1;

  while (counter <= max) {
    // Find the remainder
    let remainder: number = counter % 2;

    if (remainder !== 0) {
      console.log(counter);
    }

    // Go to the next number
    counter++;
  }
}

function main(): void {
  printOddNums(11);
  // Should print 1 3 5 7
  printOddNums(7);
  // Should print nothing
  printOddNums(-1);
}

main();
