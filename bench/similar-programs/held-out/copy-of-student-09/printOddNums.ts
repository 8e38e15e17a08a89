// Course: CSCI 1300
// Author: Odalys Fenwick
// Recitation: 302
// Problem: 1

/**
 * Algorithm: function calls itself with a smaller number
 * Inputs: max
 * Prints: odd numbers
 * Returns: void
 */
function printOddNums(max: number): void {
    if (max < 1)
        return;
    printOddNums(max - 1);
    //check odd
    if (max % 2 === 1)
        console.log(max);
}

function main(): void {
    printOddNums(11);
    printOddNums(14);
}

main();
