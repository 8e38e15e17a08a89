// Course: CSCI 1300
// Author: Noelle Abara
// Recitation: 201
// Problem: Print Odd Numbers

function main(): void {
  printOddNums(11);
  printOddNums(12);
  printOddNums(-3);
}

/**
 * Algorithm: The nth odd number is 2n - 1.
 * Inputs: The limit.
 * Prints: Odd numbers.
 * Returns: Nothing.
 */
function printOddNums(limit: number) {
  const amount: number = Math.ceil(limit / 2);

  for (let n: number = 1; n <= amount; n += 1) {
    console.log(n * 2 - 1);
  }
}

main();
