// Course: CSCI1300
// Author: Devraj Holloway
// Recitation: 201
// Problem: 2

import { rollDie } from "./course.js";

/**
 * Algorithm: roll 2 dice over and over and count
 * Inputs: desiredSum (number)
 * Prints: the dice and the count
 * Returns: void
 */
function diceSum(desiredSum: number): void {
    if (desiredSum >= 2 && desiredSum <= 12) {
        let count = 0;
        let found = false;
        while (found == false) {
            let d1 = rollDie();
            let d2 = rollDie();
            count = count + 1;
            console.log("You rolled a " + d1 + " and a " + d2);
            if (d1 + d2 == desiredSum) {
                found = true; //stops loop
            }
        }
        console.log("Got a " + desiredSum + " in " + count + " rolls!");
    }
    else {
        console.log("The desired sum should be between 2 and 12");
    }
}

function main(): void {
  diceSum(7);
  diceSum(2);
  diceSum(1);
}

main();
