// Course: csci 1300
// Author: Tobias Nakagawa-Reed
// Recitation: 305
// Problem: dice sum

import { rollDie } from "./course.js";

/**
 * Algorithm: loop forever, break when dice match
 * Inputs: desiredSum
 * Prints: rolls + number of tries
 * Returns: n/a
 */
function diceSum(desiredSum: number): void {
  if (desiredSum > 12 || desiredSum < 2) {
    console.log('The desired sum should be between 2 and 12')
    return
  }
  let tries = 1
  while (true) {
    let a = rollDie()
    let b = rollDie()
    console.log('You rolled a', a, 'and a', b)
    if (a + b == desiredSum) break // got it
    tries++
  }
  console.log('Got a', desiredSum, 'in', tries, 'rolls!')
}

function main(): void {
  diceSum(7);
  diceSum(100)
}

main();
