// Course: CSCI1300
// Author: Devraj Pillay
// Recitation: 201
// Problem: 2

import { rollDie } from "./course.js";

/**
 * Algorithm: roll 2 dice in a loop, stop when they equal desiredSum
 * Inputs: desiredSum (number)
 * Prints: the rolls and how many it took
 * Returns: void
 */
function diceSum(desiredSum: number): void {
    if (desiredSum >= 2 && desiredSum <= 12) {
        let d1 = 0;
        let d2 = 0;
        let rolls = 0;
        while (d1 + d2 != desiredSum) {
            d1 = rollDie();
            d2 = rollDie();
            console.log("You rolled a " + d1 + " and a " + d2);
            rolls = rolls + 1; //count the pair
        }
        console.log("Got a " + desiredSum + " in " + rolls + " rolls!");
    }
    else {
        //not possible with 2 dice
        console.log("The desired sum should be between 2 and 12");
    }
}

function main(): void {
  diceSum(7);
  diceSum(2);
  diceSum(1);
}

main();
