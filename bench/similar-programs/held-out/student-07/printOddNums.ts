// Course: 1300
// Author: Colt Abernathy-Diaz
// Recitation: thursday 8am
// Problem: printOddNums

/**
 * Algorithm: for loop
 * Inputs: max
 * Prints: odd numbers
 * Returns: none
 */
function printOddNums(max: number): void {
  // TODO: write this function.
  for(let i=1;i<max+1;i++){
    if(i%2!=0){
    console.log(i);
    }
  }
}

function main(): void {
  printOddNums(11);
  // TODO: add at least one more test call.
  printOddNums(5);
}

main();
