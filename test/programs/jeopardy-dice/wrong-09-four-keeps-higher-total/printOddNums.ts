/**
 * @file Project 1, Problem 1 (printOddNums)
 * @author Priya Raman
 * CSCI 1300, Recitation 104
 */

/**
 * Counts up from 1 in steps of two, printing each odd number on its own line.
 * @param max - the inclusive upper limit
 * @returns nothing
 */
export function printOddNums(max: number): void {
  // Starting at 1 and adding 2 never lands on an even number.
  for (let n = 1; n <= max; n += 2) {
    console.log(n);
  }
}

function main(): void {
  printOddNums(11); // expect 1 through 11
  printOddNums(-4); // expect nothing
}

main();
