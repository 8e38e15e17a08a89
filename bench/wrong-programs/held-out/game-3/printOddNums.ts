// Course: CS 1300
// Author: Wen Halloran
// Recitation: 302
// Problem: Print odd numbers

const isOdd = (n: number): boolean => n % 2 !== 0

function printOddNums(max: number): void {
  const odds: number[] = []
  for (let n = 0; n <= max; n++) {
    if (isOdd(n)) odds.push(n)
  }
  for (const odd of odds) {
    console.log(odd)
  }
}

function main(): void {
  printOddNums(11)
  printOddNums(0)
}

main()
