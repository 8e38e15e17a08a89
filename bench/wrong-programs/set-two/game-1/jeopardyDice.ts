// Course: CSCI 1300
// Author: Student One
// Recitation: 101
// Problem: jeopardyDice

import { readLine, rollDie } from "./course.js"

const STOP_ROLLS = [2, 4, 5]

function input(question: string): string {
  console.log(question)
  return readLine().toLowerCase()
}

function new_total(total: number, roll: number): number {
  if ([2, 5].includes(roll)) {
    return 0
  } else if (roll == 4) {
    return 15
  } else {
    return total + roll
  }
}

function human_turn(): number {
  let total = 0
  let answer = input("Do you want to roll a dice (Y/N)?:")
  while (answer == "y") {
    const roll = rollDie()
    total = new_total(total, roll)
    console.log(`You rolled a ${roll}`)
    console.log(`Your turn total is ${total}`)
    if (STOP_ROLLS.includes(roll)) {
      break
    }
    answer = input("Do you want to roll again (Y/N)?:")
  }
  return total
}

function computer_turn(): number {
  let total = 0
  while (total < 10) {
    const roll = rollDie()
    total = new_total(total, roll)
    console.log(`Computer rolled a ${roll}`)
    console.log(`Computer turn total is ${total}`)
    if (STOP_ROLLS.includes(roll)) {
      break
    }
  }
  return total
}

function print_scores(scores: Record<string, number>): void {
  for (const name of ["computer", "human"]) {
    console.log(`${name}: ${scores[name]}`)
  }
  console.log()
}

function game(): void {
  const scores: Record<string, number> = { human: 0, computer: 0 }
  let player = "human"
  console.log("Welcome to Jeopardy Dice!\n")

  while (true) {
    console.log(`It is now ${player}'s turn\n`)
    if (player == "human") {
      scores[player] += human_turn()
    } else {
      scores[player] += computer_turn()
    }
    print_scores(scores)

    if (scores[player] >= 80) {
      break
    }
    // swap players
    player = player == "human" ? "computer" : "human"
  }

  console.log(`Congratulations! ${player} won this round of Jeopardy Dice!`)
}

// Leave main as it is.
function main(): void {
  game()
}

main()
