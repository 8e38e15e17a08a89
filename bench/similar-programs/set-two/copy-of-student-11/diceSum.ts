// Course: CSCI 1300
// Author: Noelle Abara
// Recitation: 201
// Problem: Dice Sum

import { rollDie } from "./course.js";

function main(): void {
  diceSum(7);
  diceSum(6);
}

/**
 * Algorithm: Remember the results and stop when the target shows up.
 * Inputs: The target.
 * Prints: The rolls and how many there were.
 * Returns: Nothing.
 */
function diceSum(target: number) {
  if (target < 2 || target > 12) {
    console.log("The desired sum should be between 2 and 12");
    return;
  }

  const history: Array<number> = [];

  while (!history.includes(target)) {
    const red: number = rollDie();
    const blue: number = rollDie();

    history.push(red + blue);
    console.log(`You rolled a ${red} and a ${blue}`);
  }

  console.log(`Got a ${target} in ${history.length} rolls!`);
}

main();
