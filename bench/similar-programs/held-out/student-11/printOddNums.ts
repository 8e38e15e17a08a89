// Course: CSCI 1300
// Author: Hattie Brzezinski
// Recitation: 202
// Problem: Warmup 1

/**
 * Algorithm: count from 1 up to max, print when it's not even
 * Inputs: max -> biggest number
 * Prints: the odd numbers
 * Returns: nothing (void)
 */
function printOddNums(max: number): void {
  for (let num = 1; num <= max; num++) {
    if (num % 2 !== 0) { // not even = odd
      console.log(num);
    }
  }
}

function main(): void {
  printOddNums(11);
  printOddNums(7);
}

main();
