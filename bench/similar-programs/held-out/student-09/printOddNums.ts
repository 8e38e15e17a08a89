// Course: CSCI 1300
// Author: Ilse Marchetti-Okoro
// Recitation: 303
// Problem: printOddNums

/**
 * Algorithm: Recursion! Print everything below max first, then max itself if it's odd.
 * Inputs: max, the top of the range
 * Prints: the odds, smallest first
 * Returns: nothing
 */
function printOddNums(max: number): void {
  if (max < 1) return; // base case

  printOddNums(max - 1);
  if (max % 2 === 1) console.log(max);
}

function main(): void {
  printOddNums(11);
  printOddNums(14);
}

main();
