// csci1300 | Tom Okafor | rec 202 | p3 jeopardy dice
import * as readline from 'readline'
import { rollDie } from './course'

// plan:
//  greet
//  human: ask, roll while y. 2/5 -> 0 + stop, 4 -> 15 + stop, else add
//  bank, show scores, >=80 -> win
//  cpu: same but rolls while < 10
//  bank, show scores, >=80 -> win
//  else repeat

const rl = readline.createInterface({ input: process.stdin, output: process.stdout })
let h = 0, c = 0

// score 1 roll by the rules. in: total t, roll r. out: none. ret: new total
function next(t: number, r: number) { return r == 4 ? 15 : r % 3 == 2 ? 0 : t + r }

// show scores, check for 80. in: none. out: scores, winner if any. ret: true if over
function over() {
  console.log('computer: ' + c + '\nhuman: ' + h + '\n')
  if (h < 80 && c < 80) return false
  console.log('Congratulations! ' + (h > c ? 'human' : 'computer') + ' won this round of Jeopardy Dice!')
  rl.close() // hangs otherwise
  return true
}

// announce a turn. in: name. out: turn banner. ret: none
function banner(name: string) { console.log('It is now ' + name + "'s turn\n") }

// cpu rolls to 10, banks, hands back. in: none. out: its rolls + totals. ret: none
function cpu(): void {
  banner('computer')
  let t = 0
  while (t < 10) {
    const r = rollDie()
    t = next(t, r)
    console.log('Computer rolled a ' + r + '\nComputer turn total is ' + t)
    if (!t) break // bust
  }
  c += t
  if (!over()) { banner('human'); ask(0) }
}

// ask, roll, recurse till turn ends. in: turn total t. out: prompt, roll, total. ret: none
function ask(t: number): void {
  // t is only 0 on the first ask
  rl.question(t ? 'Do you want to roll again (Y/N)?:\n' : 'Do you want to roll a dice (Y/N)?:\n', a => {
    if (/y/i.test(a)) {
      const r = rollDie()
      t = next(t, r)
      console.log('You rolled a ' + r + '\nYour turn total is ' + t)
      if (t && r != 4) return ask(t)
    }
    h += t // bank it
    over() || cpu()
  })
}

// greet, kick off 1st turn. in: none. out: welcome. ret: none
function game() {
  console.log('Welcome to Jeopardy Dice!\n')
  banner('human') // human always starts
  ask(0)
}

function main() { game() }
main()
