// Student: Núria Peña Ibáñez
// Subject: CSCI 1300, group of recitation 107
// Exercise 1: the odd numbers

// This function receive a number maximum. It go from 1 with jumps of 2 and
// write in the screen each number impair. It no give back nothing.
function printOddNums(máximo: number): void {
  let número = 1;
  while (número <= máximo) {
    console.log(número.toString());
    número += 2; // for jump the pair number
  }
}

function main() {
  printOddNums(7);
  printOddNums(10);
}
if (require.main === module) {
  main();
}
module.exports = { printOddNums };
