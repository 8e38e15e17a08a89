// Course: CSCI 1300
// Author: Imani Westergaard
// Recitation: 304
// Problem: odd nums

/**
 * Algorithm: test each value with mod
 * Inputs: last
 * Prints: odds
 * Returns: -
 */
function printOddNums(last: number) {
    if (last < 1) return;
    let val: number = 1;
    while (val <= last) {
        if (val % 2 !== 0) {
            console.log(val);
        }
        val += 1; // next one
    }
}

function main(): void {
    printOddNums(11);
    printOddNums(7);
}

main();
