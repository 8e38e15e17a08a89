// csci1300 | Tom Okafor | rec 202 | p1 odd nums

// loop 1..max, keep odds. in: max. out: one odd per line. ret: none
function printOddNums(max: number) {
  for (let i = 1; i <= max; i++) if (i & 1) console.log("%d", i) // low bit set = odd
}
function main() { printOddNums(5); printOddNums(0) }
main()
export {}
