// Course: CS 1300
// Author: Student Three
// Recitation: 203
// Problem: printOddNums

function printOddNums(max: number): void {
  if (max < 1) {
    return;
  }
  else {
    var x = 0;
    while (x < max) {
      x = x + 1;
      if (x % 2 != 0) {
        console.log("" + x);
      }
    }
  }
}

function main(): void {
  printOddNums(11);
  printOddNums(-3);
}

main();
