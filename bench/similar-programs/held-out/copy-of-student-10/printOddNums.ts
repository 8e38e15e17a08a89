// Course: CSCI 1300
// Author: Milo Szczepanik
// Recitation: 207
// Problem: first warm up

/**
 * Algorithm: look at numbers one at a time
 * Inputs: max is how far to go
 * Prints: whichever are odd
 * Returns: nothing
 */
function printOddNums(max: number): void {
  const step = 1;
  if (0 < max) {
    let k: number = 1;
    while (k <= max) {
      const show: boolean = k % 2 === 1;
      // only odd ones get shown
      if (show === true) console.log(String(k));
      k += 1;
    }
  }
}

function main() {
  printOddNums(11);
  printOddNums(0);
  printOddNums(25);
}

main();
