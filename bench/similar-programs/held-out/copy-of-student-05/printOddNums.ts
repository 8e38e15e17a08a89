// Course: CSCI 1300
// Author: Jasper Montclair-Udo
// Recitation: 103
// Problem: odds

/**
 * Algorithm: mod each number by 2
 * Inputs: max
 * Prints: odds up to max
 * Returns: none
 */
function printOddNums(max: number): void {
    if (max < 1) { return; }
    let x = 1;
    while (x <= max) {
        const mod = x % 2; // 0 if even
        if (mod !== 0) { console.log(x); }
        x++;
    }
}

function main(): void {
    printOddNums(11);
    printOddNums(7);
    printOddNums(-1);
}

main();
