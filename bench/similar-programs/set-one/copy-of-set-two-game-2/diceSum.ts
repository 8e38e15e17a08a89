// Hana Okafor - CSCI 1300 - rec 210
import {rollDie} from './course.js'

const lowest: number = 2
const highest: number = 12

/** Counts how long it takes two dice to hit the goal. */
function diceSum(goal: number): void {
  // bad input
  if (goal < lowest || goal > highest) {
    console.log('The desired sum should be between ' + lowest + ' and ' + highest)
    return
  }
  let red: number = 0
  let blue: number = 0
  let throws: number = 0
  do {
    red = rollDie()
    blue = rollDie()
    throws++ // count this one
    console.log('You rolled a ' + red + ' and a ' + blue)
  } while (red + blue !== goal)
  console.log('Got a ' + (red + blue) + ' in ' + throws + ' rolls!')
}

function main(): void {
  diceSum(7)
  diceSum(1)
}
main()
