// Course: 1300
// Author: Cody Brandvold
// Recitation: 302
// Problem: odd nums

/**
 * Algorithm: goes thru every number and prints the odd ones
 * Inputs: max
 * Prints: odds
 * Returns: none
 */
function printOddNums(max: number): void {
  // TODO: write this function.
  for(let i=0;i<=max;i++){
    if(i%2!=0){ // has a remainder so its odd
      console.log(i)
    }
  }
}

function main(): void {
  printOddNums(11);
  // TODO: add at least one more test call.
  printOddNums(5)
}

main();
