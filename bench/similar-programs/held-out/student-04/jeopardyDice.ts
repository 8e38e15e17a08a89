// Course: csci 1300
// Author: Tobias Nakagawa-Reed
// Recitation: 305
// Problem: jeopardy dice

import { readLine, rollDie } from "./course.js";

// - say welcome
// - human rolls til they stop or bust
// - quit if human has 80
// - comp rolls til 10 or bust
// - quit if comp has 80, else loop

/**
 * Algorithm: switch on the die
 * Inputs: r the roll, t total before
 * Prints: n/a
 * Returns: total after
 */
function calc(r: number, t: number): number {
  switch (r) {
    case 2:
    case 5:
      t = 0
      break
    case 4:
      t = 15
      break
    default:
      t += r
  }
  return t
}

/**
 * Algorithm: ask and roll in a loop
 * Inputs: n/a
 * Prints: human stuff
 * Returns: turn total
 */
function human(): number {
  console.log("It is now human's turn\n")
  let t = 0
  while (true) {
    // t is only 0 here on the first roll
    if (t == 0) console.log('Do you want to roll a dice (Y/N)?:')
    else console.log('Do you want to roll again (Y/N)?:')
    if (readLine().toUpperCase() != 'Y') break
    let r = rollDie()
    t = calc(r, t)
    console.log('You rolled a', r)
    console.log('Your turn total is', t)
    if (t == 0 || r == 4) break
  }
  return t
}

/**
 * Algorithm: roll in a loop
 * Inputs: n/a
 * Prints: comp stuff
 * Returns: turn total
 */
function comp(): number {
  console.log("It is now computer's turn\n")
  let t = 0
  while (true) {
    let r = rollDie()
    t = calc(r, t)
    console.log('Computer rolled a', r)
    console.log('Computer turn total is', t)
    if (t == 0 || t >= 10) break // covers 4 too
  }
  return t
}

/**
 * Algorithm: print
 * Inputs: h and c scores
 * Prints: scores
 * Returns: n/a
 */
function scores(h: number, c: number) {
  console.log('computer:', c)
  console.log('human:', h)
  console.log()
}

/**
 * Algorithm: back and forth til 80
 * Inputs: n/a
 * Prints: welcome, winner
 * Returns: n/a
 */
function game(): void {
  let h = 0, c = 0
  console.log('Welcome to Jeopardy Dice!\n')
  while (true) {
    h += human()
    scores(h, c)
    if (h >= 80) {
      console.log('Congratulations! human won this round of Jeopardy Dice!')
      break
    }
    c += comp()
    scores(h, c)
    if (c >= 80) {
      console.log('Congratulations! computer won this round of Jeopardy Dice!')
      break
    }
  }
}

// Leave main as it is.
function main(): void {
  game();
}

main();
