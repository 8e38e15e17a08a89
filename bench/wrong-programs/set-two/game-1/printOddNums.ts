// Course: CSCI 1300
// Author: Student One
// Recitation: 101
// Problem: printOddNums

// there is no range() in typescript so I made my own
function range(start: number, stop: number, step: number): number[] {
  const result: number[] = []
  let n = start
  while (n < stop) {
    result.push(n)
    n += step
  }
  return result
}

function printOddNums(max: number): void {
  const odd_nums = range(1, max + 1, 2)
  for (const num of odd_nums) {
    console.log(num)
  }
}

function main(): void {
  printOddNums(11)
  printOddNums(4)
}

main()
