// Odd numbers, the first problem of project 1.
// Written by Samuel Adeyemi for CSCI 1300, Thursday recitation with Jo.

// Given a ceiling max, first prints all the odd numbers below it by calling
// itself, then prints max if that is odd too. There is no result.
function printOddNums(max: number): void {
  if (max < 1) return; // the recursion stops here
  printOddNums(max - 1);
  if (max % 2 === 1) console.log(max);
}

function main() {
  printOddNums(6);
  printOddNums(13);
}

(function () {
  main();
})();
export {};
