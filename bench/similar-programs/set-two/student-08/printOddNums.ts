// Course: csci 1300
// Author: Paloma Quiroga
// Recitation: 303 (thursday)
// Problem: printOddNums

/**
 * Algorithm: for loop that starts at 1 and adds 2
 * Inputs: a number max
 * Prints: all the positive odd numbers up to and including max
 * Returns: nothing
 */
function printOddNums(max: number): void {
  for (let i = 1; i <= max; i += 2) {
    console.log(i); // i is always odd
  }
}

function main(): void {
  printOddNums(11);
  printOddNums(4);
  printOddNums(0);
}

main();
