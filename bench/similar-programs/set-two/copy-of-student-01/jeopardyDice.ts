// Course: CSCI 1300
// Author: Rafe Lindqvist
// Recitation: 306
// Problem: 3

import { rollDie, readLine } from './course.js'

// race to 80, me vs the machine

function game() {
    console.log('Welcome to Jeopardy Dice!')
    console.log('')
    let mach: number = 0
    let me: number = 0
    let laps: number = 0
    while (80 > mach && 80 > me) {
        laps = laps + 1
        console.log('It is now human\'s turn')
        console.log('')
        let got: number = myGo()
        me = me + got
        tally(me, mach)
        if (!(me >= 80)) {
            console.log('It is now computer\'s turn')
            console.log('')
            let got2: number = machineGo()
            mach = mach + got2
            tally(me, mach)
        }
    }
    // ending
    if (me < 80) {
        console.log('Congratulations! computer won this round of Jeopardy Dice!')
    }
    else {
        console.log('Congratulations! human won this round of Jeopardy Dice!')
    }
}

function tally(me: number, mach: number) {
    let gap = me - mach
    console.log('computer: ' + mach)
    console.log('human: ' + me)
    console.log('')
}

// machine plays it safe
function machineGo() {
    let stash: number = 0
    let busted = false
    while (10 > stash) {
        let v: number = rollDie()
        console.log('Computer rolled a ' + v)
        if (v == 4) {
            console.log('Computer turn total is 15')
            return 15
        }
        if (v == 5 || v == 2) {
            busted = true
            console.log('Computer turn total is 0')
            return 0
        }
        stash = stash + v
        console.log('Computer turn total is ' + stash)
    }
    return stash
}

// I get to pick
function myGo() {
    console.log('Do you want to roll a dice (Y/N)?:')
    let key: string = readLine()
    let stash: number = 0
    let busted = false
    while (key == 'Y' || key == 'y') {
        let v: number = rollDie()
        console.log('You rolled a ' + v)
        if (v == 4) {
            console.log('Your turn total is 15')
            return 15
        }
        if (v == 5 || v == 2) {
            busted = true
            console.log('Your turn total is 0')
            return 0
        }
        stash = stash + v
        console.log('Your turn total is ' + stash)
        console.log('Do you want to roll again (Y/N)?:')
        key = readLine()
    }
    return stash
}

// Leave main as it is.
function main(): void {
  game();
}

main();
