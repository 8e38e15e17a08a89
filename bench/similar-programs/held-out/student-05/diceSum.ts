// Course: CSCI 1300 Starting Computing
// Author: Priscilla Vantongeren
// Recitation: 203
// Problem: Problem 2 - diceSum

import { rollDie } from "./course.js";

/**
 * Algorithm: If the number is too low or too high I print the error. If it is okay I roll
 *            one time, and then I keep rolling while the dice are wrong.
 * Inputs: desiredSum is what the dice need to add up to
 * Prints: What was rolled and the number of rolls
 * Returns: It does not return anything
 */
function diceSum(desiredSum: number): void {
  if (desiredSum < 2) {
    // Too low
    console.log("The desired sum should be between 2 and 12");
  } else if (desiredSum > 12) {
    // Too high
    console.log("The desired sum should be between 2 and 12");
  } else {
    // The first roll
    let firstDice: number = rollDie();
    let secondDice: number = rollDie();
    let numberOfRolls: number = 1;
    console.log("You rolled a " + firstDice + " and a " + secondDice);

    // All of the other rolls
    while (firstDice + secondDice !== desiredSum) {
      firstDice = rollDie();
      secondDice = rollDie();
      numberOfRolls++;
      console.log("You rolled a " + firstDice + " and a " + secondDice);
    }

    console.log("Got a " + desiredSum + " in " + numberOfRolls + " rolls!");
  }
}

function main(): void {
  diceSum(7);
  diceSum(9);
  diceSum(13);
}

main();
