// Course: CSCI 1300
// Author: Odalys Fenwick
// Recitation: 302
// Problem: 2

import { rollDie } from './course.js';

/**
 * Algorithm: counts rolls
 * Inputs: target
 * Prints: dice
 * Returns: the count
 */
function countRolls(target: number): number {
    const d1 = rollDie();
    const d2 = rollDie();
    console.log(`You rolled a ${d1} and a ${d2}`);
    if (d1 + d2 === target)
        return 1;
    //try again
    return 1 + countRolls(target);
}

/**
 * Algorithm: checks the input and gets the count
 * Inputs: desiredSum
 * Prints: result
 * Returns: void
 */
function diceSum(desiredSum: number): void {
    if (2 <= desiredSum && desiredSum <= 12) {
        const amount = countRolls(desiredSum);
        console.log(`Got a ${desiredSum} in ${amount} rolls!`);
    }
    else {
        //bad input
        console.log('The desired sum should be between 2 and 12');
    }
}

function main(): void {
    diceSum(7);
    diceSum(42);
}

main();
