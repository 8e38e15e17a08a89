// Course: CS 1300
// Author: Gunnar Liepins
// Recitation: 106
// Problem: print_odd_nums

/**
 * Algorithm: figure out how many odds there are, then print that many
 * Inputs: max = top of range
 * Prints: odd values
 * Returns: None
 */
function printOddNums(max: number): void {
    // half the numbers are odd, round up
    let how_many = Math.ceil(max / 2)
    for (let i = 1; i <= how_many; i++) {
        console.log(i * 2 - 1)
    }
}

function main(): void {
  printOddNums(11);
  printOddNums(12)
  printOddNums(-3)
}

main();
