// Course: CS 1300
// Author: Student One
// Recitation: 101
// Problem: printOddNums

function printOddNums(max: number): void {
  for (let i = 1; i <= max; i++) {
    if (i % 2 === 1) {
      console.log(i);
    }
  }
}

function main(): void {
  printOddNums(11);
  printOddNums(4);
}

main();
