// Course: CSCI 1300
// Author: Farah Nasrallah
// Recitation: 208
// Problem: Warm-up 2

import { rollDie } from "./course.js";

/**
 * Algorithm: validate, then throw pairs until the total matches
 * Inputs: desiredSum -> total to look for
 * Prints: the pairs + the number of throws
 * Returns: none
 */
function diceSum(desiredSum: number): void {
  if (!(desiredSum >= 2 && desiredSum <= 12)) {
    console.log("The desired sum should be between 2 and 12");
    return;
  }
  let throws = 0;
  let total;
  do {
    const first = rollDie();
    const second = rollDie();
    console.log(`You rolled a ${first} and a ${second}`);
    total = first + second;
    throws++; // a pair counts as one
  } while (total !== desiredSum);
  console.log(`Got a ${total} in ${throws} rolls!`);
}

function main(): void {
  diceSum(7);
  diceSum(5);
  diceSum(14); // too big
}

main();
