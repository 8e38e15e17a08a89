// Course: CSCI 1300
// Author: Emeka Thorvaldsen
// Recitation: 301
// Problem: diceSum

import { rollDie } from "./course.js";

/**
 * Algorithm: roll two dice and add them
 * Inputs: none
 * Prints: the two dice
 * Returns: their sum
 */
function rollPair(): number {
    const red = rollDie();
    const blue = rollDie();
    console.log(`You rolled a ${red} and a ${blue}`);
    return red + blue;
}

/**
 * Algorithm: call rollPair until it gives the right sum
 * Inputs: desiredSum, the right sum
 * Prints: the number of pairs, or a warning
 * Returns: nothing
 */
function diceSum(desiredSum: number): void {
    if (!(desiredSum >= 2 && desiredSum <= 12)) {
        console.log("The desired sum should be between 2 and 12");
        return;
    }

    // starts at 1 because the winning pair counts too
    let pairs = 1;
    while (rollPair() !== desiredSum) {
        pairs++;
    }
    console.log(`Got a ${desiredSum} in ${pairs} rolls!`);
}

function main(): void {
    diceSum(7);
    diceSum(10);
    diceSum(1);
}

main();
