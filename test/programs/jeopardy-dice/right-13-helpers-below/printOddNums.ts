// Kayla Brandt, CSCI 1300, Recitation 108, Project 1 Problem 1

function main() {
  printOddNums(2);
  printOddNums(9);
}

// prints odd nums
function printOddNums(max: number): void {
  let n = -1;
  // add 2 first and then check if it is still small enough
  while ((n += 2) <= max) console.log(n);
}

main();
