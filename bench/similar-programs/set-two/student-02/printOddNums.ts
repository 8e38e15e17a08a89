// Course: CSCI1300
// Author: Devraj Pillay
// Recitation: 201
// Problem: 1

/**
 * Algorithm: start at 1, go up by 2 each time
 * Inputs: max (number)
 * Prints: odd numbers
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
  printOddNums(0);
  printOddNums(20);
}

main();
