// Course: CSCI 1300
// Author: Yuna Takemori
// Recitation: 107
// Problem: Project 1, printOddNums

/**
 * Algorithm: collect the odd numbers in an array, then print the array one item at a time
 * Inputs: max: last number that may be printed
 * Prints: one odd number per line
 * Returns: -
 */
function printOddNums(max: number): void {
  const odds: number[] = [];
  // the kth odd number is 2k + 1
  for (let k = 0; 2 * k + 1 <= max; k++) {
    odds.push(2 * k + 1);
  }
  odds.forEach((n) => console.log(n));
}

function main(): void {
  printOddNums(11);
  printOddNums(1);
  printOddNums(-1);
}

main();
