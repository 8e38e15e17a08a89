// Course: csci 1300
// Author: Paloma Quiroga
// Recitation: 303 (thursday)
// Problem: diceSum

import { rollDie } from "./course.js";

/**
 * Algorithm: rolls two dice over and over and stops when the total is found
 * Inputs: a number desiredSum
 * Prints: each pair and how many pairs it took
 * Returns: nothing
 */
function diceSum(desiredSum: number): void {
  let found = false;
  let rollCount = 0;

  if (desiredSum < 2 || desiredSum > 12) {
    console.log("The desired sum should be between 2 and 12");
  } else {
    while (!found) {
      let roll1 = rollDie();
      let roll2 = rollDie();
      console.log(`You rolled a ${roll1} and a ${roll2}`);
      rollCount += 1;
      // see if they add up
      if (roll1 + roll2 === desiredSum) {
        found = true;
        console.log(`Got a ${desiredSum} in ${rollCount} rolls!`);
      }
    }
  }
}

function main(): void {
  diceSum(7);
  diceSum(11);
}

main();
