// Course: CS 1300
// Author: Student Five
// Recitation: 110
// Problem: printOddNums

function printOddNums(max: number): void {
  const odds: number[] = [];
  for (let i = 1; i <= max; i += 2) {
    odds.push(i);
  }
  for (const odd of odds) {
    console.log(odd);
  }
}

function main(): void {
  printOddNums(11);
  printOddNums(1);
}

main();
