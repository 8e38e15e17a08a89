// Course: CSCI 1300
// Author: Saoirse Delacroix-Mbeki
// Recitation: 107
// Problem: Summing Dice

import { rollDie } from './course.js';

/**
 * Algorithm: Repeat rolling until the dice are right.
 * Inputs: desiredSum, the total to reach.
 * Prints: Each attempt and a summary.
 * Returns: Nothing.
 */
function diceSum(desiredSum: number): void {
    let attempts: number = 0;
    let leftDie: number = 0;
    let rightDie: number = 0;
    const numberOfDice: number = 2;

    // Reject impossible totals
    if (13 <= desiredSum || 1 >= desiredSum) {
        console.log('The desired sum should be between 2 and 12');
    }
    else {
        while (desiredSum !== leftDie + rightDie) {
            attempts++;
            leftDie = rollDie();
            rightDie = rollDie();
            console.log(`You rolled a ${leftDie} and a ${rightDie}`);
        }

        const reached: number = leftDie + rightDie;
        console.log(`Got a ${reached} in ${attempts} rolls!`);
    }
}

function main(): void {
    diceSum(7);
    diceSum(5);
}

main();
