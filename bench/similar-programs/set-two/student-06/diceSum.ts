// Course: CSCI 1300
// Author: Tobias Achterberg
// Recitation: Section 205
// Problem: Problem 2 - diceSum

import { rollDie } from "./course.js";

/**
 * Algorithm: Roll the dice once, then roll them again as long as the sum is wrong
 * Inputs: desiredSum is the number the two dice need to add to
 * Prints: What was rolled and the amount of rolls
 * Returns: Does not return anything
 */
function diceSum(desiredSum: number): void {
  // Check the input
  if (desiredSum < 2 || desiredSum > 12) {
    console.log("The desired sum should be between 2 and 12");
    return;
  }

  // First roll
  let dice1 = rollDie();
  let dice2 = rollDie();
  let numRolls = 1;
  console.log("You rolled a " + dice1 + " and a " + dice2);

  // Roll again if needed
  while (dice1 + dice2 !== desiredSum) {
    dice1 = rollDie();
    dice2 = rollDie();
    numRolls++;
    console.log("You rolled a " + dice1 + " and a " + dice2);
  }

  // Print the result
  console.log("Got a " + desiredSum + " in " + numRolls + " rolls!");
}

function main(): void {
  diceSum(7);
  diceSum(9);
  diceSum(13);
}

main();
