// Course: CSCI 1300
// Author: Student Four
// Recitation: 305
// Problem: printOddNums

var current = 1;

function printOddNums(max: number): void {
  current = 1;
  while(current <= max){
    console.log(current);
    current += 2;
  }
}

function main(): void {
  printOddNums(11);
  printOddNums(6);
}

main();
