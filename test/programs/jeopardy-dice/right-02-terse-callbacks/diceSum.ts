// csci1300 | Tom Okafor | rec 202 | p2 dice sum
import { rollDie as d6 } from './course'

// reroll 2 dice till sum hits s. in: s. out: each pair + count, or range msg. ret: none
function diceSum(s: number) {
  if (s < 2 || s > 12) return console.log('The desired sum should be between 2 and 12')
  for (let n = 1; ; n++) { // n counts pairs
    const a = d6(), b = d6()
    console.log('You rolled a', a, 'and a', b)
    if (a + b == s) { console.log('Got a', s, 'in', n, 'rolls!'); break } // hit, so stop
  }
}
function main() { diceSum(2); diceSum(1) }
main()
