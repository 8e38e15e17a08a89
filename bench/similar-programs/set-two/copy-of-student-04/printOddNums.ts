// Course: CSCI 1300
// Author: Selin Marchetti
// Recitation: 105
// Problem: Print Odd Numbers

function main() {
    printOddNums(11);
    printOddNums(5);
}

/**
 * Algorithm: Count upward and display whatever is not even.
 * Inputs: The upper bound.
 * Prints: The odd values.
 * Returns: Nothing.
 */
function printOddNums(upperBound: number) {
    let current: number = 0;
    const lowerBound: number = 0;

    while (upperBound >= current) {
        if (!(current % 2 === 0)) {
            console.log(current);
        }

        current += 1;
    }
}

main();
