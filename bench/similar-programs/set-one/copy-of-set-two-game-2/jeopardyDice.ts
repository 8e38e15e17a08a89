// Hana Okafor - CSCI 1300 - rec 210
import {readLine, rollDie} from './course.js'

const finishLine: number = 80
const aiHoldsAt: number = 10

/** One side of the game. */
class Contestant {
  private label: string
  private bank: number = 0
  private pending: number = 0
  private stopped: boolean = false

  public constructor(label: string) { this.label = label }

  // getters
  public title(): string {
    return this.label
  }

  public banked(): number {
    return this.bank
  }

  public atRisk(): number {
    return this.pending
  }

  public mustStop(): boolean {
    return this.stopped
  }

  public begin(): void {
    this.pending = 0
    this.stopped = false
    console.log('It is now ' + this.label + '\'s turn')
    console.log('')
  }

  public record(pips: number): void {
    switch (pips) {
      case 2: case 5: // bust
        this.pending = 0
        this.stopped = true
        break
      case 4: // bonus
        this.pending = 15
        this.stopped = true
        break
      default:
        this.pending += pips
        break
    }
  }

  public cashIn(): void { this.bank += this.pending }

  public isChampion(): boolean { return this.bank >= finishLine }
}

/** True when the user types y. */
function saidYes(msg: string): boolean {
  console.log(msg)
  const line: string = readLine()
  return line.toUpperCase() === 'Y'
}

function personGoes(c: Contestant): void {
  c.begin()
  let msg: string = 'Do you want to roll a dice (Y/N)?:'
  while (!c.mustStop() && saidYes(msg)) {
    const pips: number = rollDie()
    c.record(pips)
    console.log('You rolled a ' + pips)
    console.log('Your turn total is ' + c.atRisk())
    msg = 'Do you want to roll again (Y/N)?:' // different after the first time
  }
  c.cashIn()
}

function aiGoes(c: Contestant): void {
  c.begin()
  do {
    const pips: number = rollDie()
    c.record(pips)
    console.log('Computer rolled a ' + pips)
    console.log('Computer turn total is ' + c.atRisk())
  } while (!c.mustStop() &&
           c.atRisk() < aiHoldsAt)
  c.cashIn()
}

function standings(upper: Contestant, lower: Contestant): void {
  console.log(upper.title() + ': ' + upper.banked())
  console.log(lower.title() + ': ' + lower.banked())
  console.log('')
}

/** Runs everything. */
function game(): void {
  const person: Contestant = new Contestant('human')
  const ai: Contestant = new Contestant('computer')
  console.log('Welcome to Jeopardy Dice!')
  console.log('')
  while (!person.isChampion() && !ai.isChampion()) {
    personGoes(person)
    standings(ai, person)
    if (!person.isChampion()) {
      aiGoes(ai)
      standings(ai, person)
    }
  }
  const champ: Contestant = person.isChampion() ? person : ai
  console.log(
    'Congratulations! ' + champ.title() + ' won this round of Jeopardy Dice!'
  )
}

function main(): void {
  game()
}
main()
