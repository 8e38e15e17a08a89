// Course: CSCI 1300
// Author: Emeka Thorvaldsen
// Recitation: 301
// Problem: printOddNums

/**
 * Algorithm: collect the odd numbers in an array then print the array
 * Inputs: max, where to stop
 * Prints: everything in the array
 * Returns: nothing
 */
function printOddNums(max: number): void {
    const odds: number[] = [];

    // fill
    for (let i = 1; i <= max; i = i + 2) {
        odds.push(i);
    }

    // print
    for (let j = 0; j < odds.length; j++) {
        console.log(odds[j]);
    }
}

function main(): void {
    printOddNums(11);
    printOddNums(3);
    printOddNums(-2);
}

main();
