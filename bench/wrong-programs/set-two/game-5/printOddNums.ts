// Course: CSCI 1300
// Author: Student Five
// Recitation: 208
// Problem: printOddNums

function printOddNums(max: number): void {
  if (max < 1) return;

  const numbers = Array.from({ length: max }, (_, i) => i + 1);
  const odds = numbers.filter((n) => n % 2 === 1);
  console.log(odds.join('\n'));
}

function main(): void {
  printOddNums(11);
  printOddNums(1);
}

main();
