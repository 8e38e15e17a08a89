// Course: CSCI 1300
// Author: Yun-seo Baptiste
// Recitation: 204
// Problem: Project 1, part 1

/**
 * Algorithm: begin with 1, print, add 2, stop after passing max
 * Inputs: max: last number allowed
 * Prints: 1, 3, 5 ... on separate lines
 * Returns: no value
 */
function printOddNums(max: number): void {
  // step is 2 so even numbers are skipped
  for (let i = 1; i <= max; i += 2) {
    console.log(i);
  }
}

function main(): void {
  printOddNums(11);
  printOddNums(10);
}

main();
