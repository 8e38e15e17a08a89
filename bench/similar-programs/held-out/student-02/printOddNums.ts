// Course: CSCI1300
// Author: Devraj Holloway
// Recitation: 201
// Problem: 1

/**
 * Algorithm: start at 1 and keep adding 2
 * Inputs: max (number)
 * Prints: odd nums
 * Returns: void
 */
function printOddNums(max: number): void {
    let num = 1;
    while (num <= max) {
        console.log(num);
        num = num + 2; //next odd
    }
}

function main(): void {
  printOddNums(11);
  printOddNums(20);
}

main();
