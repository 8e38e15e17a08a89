// Course: CSCI 1300
// Author: Jasper Montclair-Udo
// Recitation: 103
// Problem: dice

import { rollDie } from './course.js';

/**
 * Algorithm: reroll until the sum is hit
 * Inputs: desiredSum
 * Prints: rolls, total tries
 * Returns: none
 */
function diceSum(desiredSum: number): void {
    if (desiredSum < 2) {
        console.log('The desired sum should be between 2 and 12');
    }
    else if (desiredSum > 12) {
        console.log('The desired sum should be between 2 and 12');
    }
    else {
        let r1 = rollDie();
        let r2 = rollDie();
        let n = 1;
        console.log('You rolled a ' + r1 + ' and a ' + r2);
        while (r1 + r2 !== desiredSum) { // reroll
            r1 = rollDie();
            r2 = rollDie();
            n += 1;
            console.log('You rolled a ' + r1 + ' and a ' + r2);
        }
        console.log('Got a ' + desiredSum + ' in ' + n + ' rolls!');
    }
}

function main(): void {
    diceSum(7);
    diceSum(9);
    diceSum(13);
}

main();
