// Course: CSCI 1300
// Author: Brynn Castellano
// Recitation: 102
// Problem: Odd Numbers

/**
 * Algorithm: Count up by twos.
 * Inputs: The highest value.
 * Prints: Each odd value.
 * Returns: Void.
 */
function printOddNums(highest: number): void {
	for(let odd=1; odd<=highest; odd+=2) { console.log(odd) }
}

function main(): void {
	printOddNums(11)
	printOddNums(4)
	printOddNums(0)
}

main()
