// Course: CS 1300
// Author: Student Four
// Recitation: 302
// Problem: printOddNums

const isOdd = (n: number): boolean => {
  return n % 2 !== 0;
};

function printOddNums(max: number): void {
  for (let n = 1; n <= max; n++) {
    if (!isOdd(n)) continue;
    console.log(`${n}`);
  }
}

function main(): void {
  printOddNums(11);
  printOddNums(8);
}

main();
