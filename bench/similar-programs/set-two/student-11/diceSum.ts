// Course: CS 1300
// Author: Gunnar Liepins
// Recitation: 106
// Problem: dice_sum

import { rollDie } from "./course.js";

/**
 * Algorithm: save every sum in a list until the list has the one we want
 * Inputs: desiredSum = goal
 * Prints: dice values, length of the list
 * Returns: None
 */
function diceSum(desiredSum: number): void {
    if (desiredSum < 2 || 12 < desiredSum) {
        console.log('The desired sum should be between 2 and 12')
        return
    }
    let all_sums: number[] = []
    while (!all_sums.includes(desiredSum)) {
        let die_a = rollDie()
        let die_b = rollDie()
        all_sums.push(die_a + die_b)
        console.log(`You rolled a ${die_a} and a ${die_b}`)
    }
    // one entry per roll
    console.log(`Got a ${desiredSum} in ${all_sums.length} rolls!`)
}

function main(): void {
  diceSum(7);
  diceSum(6)
}

main();
