// Course: CS 1300
// Author: Wen Halloran
// Recitation: 302
// Problem: Dice sum

import { rollDie } from './course.js'

function diceSum(desiredSum: number): void {
  const possible = desiredSum > 1 && desiredSum < 13
  if (!possible) {
    console.log('The desired sum should be between 2 and 12')
    return
  }
  let attempts = 0
  let pair: number[]
  do {
    pair = [rollDie(), rollDie()]
    attempts += 1
    console.log(`You rolled a ${pair[0]} and a ${pair[1]}`)
  } while (pair[0] + pair[1] !== desiredSum)
  console.log(`Got a ${desiredSum} in ${attempts} rolls!`)
}

function main(): void {
  diceSum(7)
  diceSum(12)
}

main()
