// Course: CSCI 1300
// Author: Student Three
// Recitation: 112
// Problem: printOddNums

function printOddNums(max: number): void {
  let num = 1;
  while (num <= max) {
    if (num % 2 != 0) {
      console.log(num);
    }
    num = num + 1;
  }
}

function main(): void {
  printOddNums(11);
  printOddNums(12);
  printOddNums(-3);
}

main();
