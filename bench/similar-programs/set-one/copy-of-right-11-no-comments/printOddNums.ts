// Name: Owen Castellano
// Project 1, part 1

function main(): void {
  printOddNums(3);
  printOddNums(30);
}

// Prints the odd numbers
function printOddNums(highest: number): void {
  for (let value: number = 1; value < highest + 1; value += 1) {
    if (value % 2 != 0) {
      console.log(value);
    }
  }
}

main();
