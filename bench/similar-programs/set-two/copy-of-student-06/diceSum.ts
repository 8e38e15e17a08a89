// Course: CSCI 1300
// Author: Imani Westergaard
// Recitation: 304
// Problem: dice sum

import { rollDie } from './course.js';

/**
 * Algorithm: reroll until we hit the goal
 * Inputs: goal
 * Prints: dice and tries
 * Returns: -
 */
function diceSum(goal: number) {
    if (goal < 2 || goal > 12) {
        console.log('The desired sum should be between 2 and 12');
        return;
    }
    let tries: number = 1;
    let x: number = rollDie();
    let y: number = rollDie();
    console.log('You rolled a ' + x + ' and a ' + y);
    while (x + y !== goal) { // missed
        x = rollDie();
        y = rollDie();
        tries += 1;
        console.log('You rolled a ' + x + ' and a ' + y);
    }
    console.log(`Got a ${goal} in ${tries} rolls!`);
}

function main(): void {
    diceSum(7);
    diceSum(9);
    diceSum(13);
}

main();
