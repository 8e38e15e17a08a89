/*
	Course: CSCI 1300
	Author: Idris Okonkwo-Bell
	Recitation: 110
	Problem: printOddNums
*/

/**
 * Algorithm: recursion! print all the smaller odds first, then max if it is odd
 * Inputs: max - where to stop
 * Prints: odds in increasing order
 * Returns: n/a
 */
function printOddNums(max: number): void {
	if (max < 1) return; // base case

	printOddNums(max - 1);
	if (max % 2 == 1) console.log(max);
}

function main(): void {
	printOddNums(11);
	printOddNums(2);
}

main();
