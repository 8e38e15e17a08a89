// Course: csci1300
// Author: Noor Valdespino
// Recitation: 206
// Problem: odd nums

/**
 * Algorithm: add 2 each time
 * Inputs: max
 * Prints: numbers
 * Returns: -
 */
function printOddNums(max: number): void {
    let started = true
    let z: number = 1
    while (z <= max) {
        console.log(z)
        z = z + 2 // jump
    }
}

function main() {
    printOddNums(11)
    printOddNums(8)
    printOddNums(1)
    printOddNums(-3)
}

main()
