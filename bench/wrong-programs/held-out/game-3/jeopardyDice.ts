// Course: CS 1300
// Author: Wen Halloran
// Recitation: 302
// Problem: Jeopardy Dice

import { readLine, rollDie } from './course.js'

const GOAL = 80
const HOLD_AT = 10
const SAFE_ROLLS = [1, 3, 6]

interface Player {
  name: string
  score: number
}

function wantsToRoll(rollsSoFar: number): boolean {
  const what = rollsSoFar === 0 ? 'a dice' : 'again'
  console.log(`Do you want to roll ${what} (Y/N)?:`)
  return readLine().toLowerCase() === 'y'
}

function report(player: Player, roll: number, total: number): void {
  const isHuman = player.name === 'human'
  console.log(`${isHuman ? 'You' : 'Computer'} rolled a ${roll}`)
  console.log(`${isHuman ? 'Your' : 'Computer'} turn total is ${total}`)
}

// one function for both players so I don't repeat myself
function takeTurn(player: Player): void {
  console.log(`It is now ${player.name}'s turn\n`)
  let total = 0
  let rolls = 0
  while (true) {
    const again = player.name === 'human' ? wantsToRoll(rolls) : total < HOLD_AT
    if (!again) break

    const roll = rollDie()
    rolls++
    if (SAFE_ROLLS.includes(roll)) {
      total += roll
    } else {
      total = roll === 4 ? 15 : 0
    }
    report(player, roll, total)
    if (!SAFE_ROLLS.includes(roll)) break
  }
  player.score += total
}

function game(): void {
  const human: Player = { name: 'human', score: 0 }
  const computer: Player = { name: 'computer', score: 0 }
  let current = human

  console.log('Welcome to Jeopardy Dice!\n')
  while (true) {
    takeTurn(current)
    console.log(`computer: ${computer.score}\nhuman: ${human.score}\n`)
    if (current.score >= GOAL) break
    current = current === human ? computer : human
  }
  console.log(`Congratulations! ${current.name} won this round of Jeopardy Dice!`)
}

// Leave main as it is.
function main(): void {
  game()
}

main()
