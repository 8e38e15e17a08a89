// Course: CSCI 1300
// Author: Selin Marchetti
// Recitation: 105
// Problem: Dice Sum

import { rollDie } from './course.js';

function main() {
    diceSum(7);
    diceSum(10);
}

/**
 * Algorithm: Throw a pair of dice repeatedly, leaving the loop on a match.
 * Inputs: The total we need.
 * Prints: Every throw and a summary.
 * Returns: Nothing.
 */
function diceSum(needed: number) {
    const sides: number = 6;
    let attemptCount: number = 0;

    if (needed < 2 || needed > 12) {
        console.log('The desired sum should be between 2 and 12');
        return;
    }

    for (;;) {
        attemptCount += 1;

        const dieOne: number = rollDie();
        const dieTwo: number = rollDie();
        const combined: number = dieOne + dieTwo;
        const doubles: boolean = dieOne === dieTwo;

        console.log(`You rolled a ${dieOne} and a ${dieTwo}`);

        if (needed === combined) break;
    }

    console.log(`Got a ${needed} in ${attemptCount} rolls!`);
}

main();
