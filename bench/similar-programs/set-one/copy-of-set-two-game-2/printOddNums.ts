// Hana Okafor - CSCI 1300 - rec 210

function notEven(x: number): boolean { return x % 2 === 1 }

/** Shows every odd number from 1 to end. */
function printOddNums(end: number): void {
  for (let k: number = 1; k <= end; k++) {
    if (notEven(k)) { console.log(k.toString()) }
  }
}

function main(): void {
  printOddNums(11)
  printOddNums(0)
}
main()
