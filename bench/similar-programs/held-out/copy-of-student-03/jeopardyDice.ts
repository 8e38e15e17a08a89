// Course: csci1300
// Author: Noor Valdespino
// Recitation: 206
// Problem: game

import { readLine, rollDie } from './course.js'

// 1 - intro text
// 2 - one side rolls
// 3 - points shown and sides flip
// 4 - stop at goal and name the leader

let special: number = 15
let goal: number = 80
let botStop: number = 10
let numPlayers: number = 2

/**
 * Algorithm: log points
 * Inputs: b, u
 * Prints: points
 * Returns: -
 */
function logPoints(b: number, u: number) {
    console.log('computer: ' + b + '\nhuman: ' + u + '\n')
}

/**
 * Algorithm: bot rolling
 * Inputs: -
 * Prints: bot dice
 * Returns: acc
 */
function bot() {
    let d = 0
    let acc: number = 0
    let loops = 0
    do {
        loops++
        d = rollDie()
        console.log('Computer rolled a ' + d)
        acc = change(d, acc)
        console.log('Computer turn total is ' + acc)
    } while (acc < botStop && isStopper(d) == false)
    return acc
}

/**
 * Algorithm: user rolling
 * Inputs: -
 * Prints: user dice
 * Returns: acc
 */
function user() {
    let txt: string = 'Do you want to roll a dice (Y/N)?:'
    let acc: number = 0
    while (ask(txt) == true) {
        let d: number = rollDie()
        let before = acc
        console.log('You rolled a ' + d)
        acc = change(d, acc)
        console.log('Your turn total is ' + acc)
        if (isStopper(d) == true) break // cant roll more
        txt = 'Do you want to roll again (Y/N)?:'
    }
    return acc
}

/**
 * Algorithm: get input
 * Inputs: txt
 * Prints: txt
 * Returns: bool
 */
function ask(txt: string) {
    console.log(txt)
    let got: string = readLine()
    return got.toLowerCase() == 'y'
}

/**
 * Algorithm: is it a stopping number
 * Inputs: d
 * Prints: -
 * Returns: bool
 */
function isStopper(d: number) {
    if (d == 5 || d == 4 || d == 2) {
        return true
    }
    return false
}

/**
 * Algorithm: change acc by the dice
 * Inputs: d, acc
 * Prints: -
 * Returns: new acc
 */
function change(d: number, acc: number) {
    let spare = 0
    if (d == 4) return special
    else if (d == 5 || d == 2) return 0
    else return d + acc
}

/**
 * Algorithm: flip sides til goal
 * Inputs: -
 * Prints: game text
 * Returns: -
 */
function game(): void {
    let flag: boolean = true
    let b: number = 0
    let u: number = 0
    let over = false
    console.log('Welcome to Jeopardy Dice!\n')
    while (b < goal && u < goal) {
        console.log('It is now ' + (flag ? 'human' : 'computer') + "'s turn\n")
        if (!flag) {
            b = b + bot()
        }
        else {
            u = u + user()
        }
        flag = !flag // flip
        logPoints(b, u)
    }
    over = true
    let leader: string
    if (u > b) {
        leader = 'human'
    }
    else {
        leader = 'computer'
    }
    console.log('Congratulations! ' + leader + ' won this round of Jeopardy Dice!')
}

// Leave main as it is.
function main(): void {
    game()
}

main()
