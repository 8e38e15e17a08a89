// Course: CSCI 1300
// Author: Annika Oyelaran
// Recitation: 102 (Tuesday)
// Problem: Print Odd Numbers

/**
 * Algorithm: Counts up from 1 in steps of two, so that every value is odd.
 * Inputs: max - the upper limit (inclusive).
 * Prints: Each positive odd number up to max.
 * Returns: Nothing.
 */
function printOddNums(max: number): void {
  // If max is below 1, the loop never starts.
  for (let odd = 1; odd <= max; odd += 2) {
    console.log(odd);
  }
}

function main(): void {
  printOddNums(11);
  printOddNums(8); // even limit
  printOddNums(1); // smallest case
  printOddNums(-3); // no output
}

main();
