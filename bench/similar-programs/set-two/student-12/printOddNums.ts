// Course: CSCI 1300
// Author: Brielle Tanguay
// Recitation: 204 with Sam
// Problem: Printing odd numbers

/**
 * Algorithm: I loop through the numbers and use mod to see which ones are odd.
 * Inputs: It recieves max, which is where the loop ends.
 * Prints: It prints each odd number on a seperate line.
 * Returns: It doesn't return.
 */
function printOddNums(max: number): void {
  for (let number = 1; number <= max; number++) {
    let remainder = number % 2;
    // odd numbers have a remainder of 1
    if (remainder == 1) {
      console.log(number);
    }
  }
}

function main(): void {
  printOddNums(11);
  // my tests
  printOddNums(3);
  printOddNums(-10);
}

main();
