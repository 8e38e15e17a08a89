// Eli Novak
// homework

// Loops from 1 to the input max by twos, prints each number, and returns how many it printed.
function printOddNums(max: number): number {
  let printed = 0;
  for (let i = 1; i <= max; i += 2, printed++) console.log(i);
  return printed;
}

const result = printOddNums(7);
console.log("count was", result);
