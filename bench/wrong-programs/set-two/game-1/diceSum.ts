// Course: CSCI 1300
// Author: Student One
// Recitation: 101
// Problem: diceSum

import { rollDie } from "./course.js"

function diceSum(desiredSum: number): void {
  if (!(2 <= desiredSum && desiredSum <= 12)) {
    console.log("The desired sum should be between 2 and 12")
    return
  }

  const history: number[][] = []
  while (true) {
    const pair = [rollDie(), rollDie()]
    history.push(pair)
    console.log(`You rolled a ${pair[0]} and a ${pair[1]}`)
    if (pair[0] + pair[1] == desiredSum) {
      break
    }
  }
  console.log(`Got a ${desiredSum} in ${history.length} rolls!`)
}

function main(): void {
  diceSum(7)
  diceSum(13)
}

main()
