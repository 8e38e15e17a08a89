// Course: CSCI 1300 - Starting Computing
// Author: Lucia Ferrante
// Recitation: Tuesday 9:30
// Problem: Dice Sum

import { rollDie } from "./course.js";

/**
 * Algorithm: 1. Reject any sum that two dice cannot make.
 *            2. Roll both dice, print them and count the attempt.
 *            3. Repeat until the dice add up to desiredSum.
 * Inputs: desiredSum - the total that the dice must reach
 * Prints: Each pair, then the number of attempts (or an error message).
 * Returns: Nothing.
 */
function diceSum(desiredSum: number): void {
  if (desiredSum < 2 || desiredSum > 12) {
    console.log("The desired sum should be between 2 and 12");
  } else {
    let firstDie: number;
    let secondDie: number;
    let attempts: number = 0;

    // I used do-while because we always need at least one roll.
    do {
      firstDie = rollDie();
      secondDie = rollDie();
      attempts++;
      console.log(`You rolled a ${firstDie} and a ${secondDie}`);
    } while (firstDie + secondDie !== desiredSum);

    console.log(`Got a ${desiredSum} in ${attempts} rolls!`);
  }
}

function main(): void {
  diceSum(7);
  // Edge case
  diceSum(12);
  // Expected: error message
  diceSum(0);
}

main();
