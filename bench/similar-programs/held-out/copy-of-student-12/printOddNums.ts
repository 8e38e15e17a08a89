// Course: CSCI 1300
// Author: Linnea Castellanos-Pike
// Recitation: 304
// Problem: Part One

/**
 * Algorithm: Makes a list of odd values and outputs it.
 * Inputs: max is the limit.
 * Prints: The list.
 * Returns: No return.
 */
function printOddNums(max: number): void {
  let list: Array<number> = [];
  for (let val: number = 1; val <= max; val += 2) {
    list.push(val);
  }
  // Output one per line.
  for (let index: number = 0; index < list.length; index++) {
    console.log(list[index]);
  }
}

function main(): void {
  printOddNums(11);
  printOddNums(3);
  printOddNums(-2);
}

main();
