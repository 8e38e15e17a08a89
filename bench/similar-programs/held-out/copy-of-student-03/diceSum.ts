// Course: csci1300
// Author: Noor Valdespino
// Recitation: 206
// Problem: dice sum

import { rollDie } from './course.js'

/**
 * Algorithm: roll til equal
 * Inputs: desiredSum
 * Prints: dice and goes
 * Returns: -
 */
function diceSum(desiredSum: number): void {
    let high: number = 12
    let low: number = 2
    if (desiredSum > high || desiredSum < low) {
        console.log('The desired sum should be between ' + low + ' and ' + high)
        return
    }
    let p = 0
    let q = 0
    let goes: number = 0
    let extra = ''
    while (true) {
        goes += 1
        p = rollDie()
        q = rollDie()
        console.log('You rolled a ' + p + ' and a ' + q)
        // done?
        if (p + q == desiredSum) {
            break
        }
    }
    console.log('Got a ' + desiredSum + ' in ' + goes + ' rolls!')
}

function main() {
    diceSum(7)
    diceSum(12)
    diceSum(0)
}

main()
