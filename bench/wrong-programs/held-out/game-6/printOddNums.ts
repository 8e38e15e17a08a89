// Course: CS1300
// Author: Kofi Lindqvist
// Recitation: 205
// Problem: printOddNums

function printOddNums(max: number): void {
	for (let count = 1; count <= max; count += 2) {
		console.log(`${count}`);
	}
}

function main(): void {
	printOddNums(11);
	printOddNums(1);
	//printOddNums(100);
}

main();
