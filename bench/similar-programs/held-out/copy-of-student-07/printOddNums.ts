// Course: CSCI 1300
// Author: Saoirse Delacroix-Mbeki
// Recitation: 107
// Problem: Printing Odd Numbers

/**
 * Algorithm: Walk through the numbers and keep the odd ones.
 * Inputs: max, the last number.
 * Prints: The odd ones.
 * Returns: Nothing.
 */
function printOddNums(max: number): void {
    let candidate: number = 1;
    let printed: number = 0;

    while (candidate < 1 + max) {
        // Skip the even numbers
        if (!(candidate % 2 === 0)) {
            console.log(candidate);
            printed++;
        }
        candidate += 1;
    }
}

function main(): void {
    printOddNums(11);
    printOddNums(5);
}

main();
