// Course: <CSCI 1300>
// Author: <Wendell Strand>
// Recitation: <102>
// Problem: <Odd Numbers>

/**
 * Algorithm: <x starts at 1 and gets 2 bigger every loop>
 * Inputs: <max, biggest number>
 * Prints: <x>
 * Returns: <no return>
 */
function printOddNums(max: number): void {
  var x = 1;

  while (x < max + 1)
  {
    //+1 above so max is included
    console.log(x);
    x += 2;
  }

}

function main(): void {
  printOddNums(11);
  printOddNums(15);
}

main();
