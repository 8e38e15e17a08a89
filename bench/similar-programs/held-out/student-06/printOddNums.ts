// Course: CSCI-1300
// Author: Kwabena Lindqvist
// Recitation: 101
// Problem: printOddNums

/**
 * Algorithm: the kth odd number is 2k+1, and there are ceil(max/2) of them
 * Inputs: max - inclusive bound
 * Prints: one odd number per line
 * Returns: void
 */
function printOddNums(max: number): void {
  const howMany = Math.ceil(max / 2);
  // howMany <= 0 when max < 1
  for (let k = 0; k < howMany; k++) {
    console.log(2 * k + 1);
  }
}

function main(): void {
  printOddNums(11);
  printOddNums(2);
  printOddNums(-10);
}

main();
