// Course: CSCI 1300
// Author: Yun-seo Baptiste
// Recitation: 204
// Problem: Project 1, part 2

import { rollDie } from "./course.js";

/**
 * Algorithm: validate range, roll pair until total is same as desiredSum
 * Inputs: desiredSum: goal number
 * Prints: all pairs and count of pairs
 * Returns: no value
 */
function diceSum(desiredSum: number): void {
  let rollCount = 0;
  let total = -1; // no roll yet

  if (desiredSum < 2 || desiredSum > 12) {
    console.log("The desired sum should be between 2 and 12");
  } else {
    while (total != desiredSum) {
      rollCount += 1;
      const roll1 = rollDie();
      const roll2 = rollDie();
      total = roll1 + roll2;
      console.log(`You rolled a ${roll1} and a ${roll2}`);
    }
    // finished
    console.log(`Got a ${total} in ${rollCount} rolls!`);
  }
}

function main(): void {
  diceSum(7);
  diceSum(4);
  diceSum(15);
}

main();
