// Course: CSCI 1300
// Author: Rafe Lindqvist
// Recitation: 306
// Problem: 2

import { rollDie } from './course.js'

function main() {
    diceSum(7)
    diceSum(13)
}

// tosses a pair till it comes out to goal
function diceSum(goal: number) {
    let tosses: number = 0
    let lucky: boolean = false
    if (12 < goal || 2 > goal) {
        console.log('The desired sum should be between 2 and 12')
        return
    }
    let both: number = 0
    while (goal != both) {
        tosses = tosses + 1
        let p: number = rollDie()
        let q: number = rollDie()
        let spare = 0
        console.log('You rolled a ' + p + ' and a ' + q)
        both = q + p
    }
    lucky = true
    console.log('Got a ' + goal + ' in ' + tosses + ' rolls!')
}

main()
