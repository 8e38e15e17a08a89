// Course: CSCI 1300
// Author: Brennan Achterberg
// Recitation: 205
// Problem: Dice Sum

import { rollDie } from "./course.js";

/**
 * Algorithm: Throws a pair of dice until the sum matches
 * Inputs: The sum to match
 * Prints: Each throw and the amount of throws
 * Returns: Nothing
 */
function diceSum(desiredSum: number): void {
  // Valid sums only
  if (desiredSum >= 2 && desiredSum <= 12) {
    let throws = 0;
    let matched = false;

    while (matched == false) {
      let firstDie = rollDie();
      let secondDie = rollDie();
      throws = throws + 1;
      console.log("You rolled a " + firstDie + " and a " + secondDie);

      if (firstDie + secondDie == desiredSum) {
        matched = true;
      }
    }

    console.log("Got a " + desiredSum + " in " + throws + " rolls!");
  } else {
    console.log("The desired sum should be between 2 and 12");
  }
}

function main(): void {
  diceSum(7);
  diceSum(2);
  diceSum(1);
}

main();
