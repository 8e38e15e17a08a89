// Course: CS 1300
// Author: Gunnar Liepins
// Recitation: 106
// Problem: jeopardy_dice

import { readLine, rollDie } from "./course.js";

// 1. scores = [0, 0], index 0 is human and 1 is computer
// 2. one big loop, every pass is at most one roll
// 3. decide if the current player rolls or holds
// 4. if the turn is finished bank it, print scores, flip the index
// 5. loop ends when the max score is 80, print that player

const names = ['human', 'computer']
const roll_text = ['You rolled a ', 'Computer rolled a ']
const total_text = ['Your turn total is ', 'Computer turn total is ']

/**
 * Algorithm: choose the question, read the answer
 * Inputs: n_rolls = rolls so far this turn
 * Prints: question
 * Returns: true for yes
 */
function ask_user(n_rolls: number): boolean {
    if (n_rolls > 0) {
        console.log('Do you want to roll again (Y/N)?:')
    } else {
        console.log('Do you want to roll a dice (Y/N)?:')
    }
    return ['y', 'Y'].includes(readLine())
}

/**
 * Algorithm: lookup table with the result for each side of the die
 * Inputs: t = turn total, d = die
 * Prints: None
 * Returns: next turn total
 */
function look_up(t: number, d: number): number {
    //           1      2  3      4   5  6
    let table = [t + 1, 0, t + 3, 15, 0, t + 6]
    return table[d - 1]
}

/**
 * Algorithm: go through the list backwards so computer is first
 * Inputs: scores = list of both scores
 * Prints: scores
 * Returns: None
 */
function print_scores(scores: number[]): void {
    for (let i = 1; i >= 0; i--) {
        console.log(`${names[i]}: ${scores[i]}`)
    }
    console.log()
}

/**
 * Algorithm: single loop that keeps track of who is up and their turn total
 * Inputs: None
 * Prints: the game
 * Returns: None
 */
function game(): void {
    let scores = [0, 0]
    let who = 0
    let turn_total = 0
    let n_rolls = 0

    console.log('Welcome to Jeopardy Dice!\n')

    while (Math.max(scores[0], scores[1]) < 80) {
        if (n_rolls == 0) {
            console.log(`It is now ${names[who]}'s turn\n`)
        }

        let will_roll = turn_total < 10
        if (who == 0) {
            will_roll = ask_user(n_rolls)
        }

        let finished = !will_roll
        if (will_roll) {
            let d = rollDie()
            n_rolls += 1
            turn_total = look_up(turn_total, d)
            console.log(roll_text[who] + d)
            console.log(total_text[who] + turn_total)
            finished = [2, 4, 5].includes(d)
        }

        // bank and reset for the other player
        if (finished) {
            scores[who] += turn_total
            print_scores(scores)
            who = 1 - who
            turn_total = 0
            n_rolls = 0
        }
    }

    // already flipped so flip back
    console.log(`Congratulations! ${names[1 - who]} won this round of Jeopardy Dice!`)
}

// Leave main as it is.
function main(): void {
  game();
}

main();
