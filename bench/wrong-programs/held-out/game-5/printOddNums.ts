// Course: CS 1300
// Author: Anjali Voskuijlen
// Recitation: 108
// Problem: Problem 1, printOddNums

/**
 * Algorithm: The kth odd number is 2k - 1, so work out how many there are and print each.
 * Inputs: max, the upper limit
 * Prints: The odd numbers
 * Returns: Nothing
 */
function printOddNums(max: number): void {
    const howMany: number = Math.floor((max + 1) / 2);

    for (let k: number = 1; k <= howMany; k++) {
        const oddNumber: number = 2 * k - 1;
        console.log(oddNumber);
    }
}

function main(): void {
    printOddNums(11);
    printOddNums(8);
}

main();
