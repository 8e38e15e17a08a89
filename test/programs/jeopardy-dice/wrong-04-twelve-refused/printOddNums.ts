// CSCI 1300
// Author: <your name here>
// Recitation: <number and TA>
// Project 1 - Problem 1

// TODO: describe this function
function printOddNums(max: number): void {
  // go up by two so we only get odd ones
  for (let i = 1; i <= max; i += 2) {
    console.log(i);
  }
}

function main(): void {
  printOddNums(10);
  // printOddNums(3);
}
main();
