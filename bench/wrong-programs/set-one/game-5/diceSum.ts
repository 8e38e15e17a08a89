// Course: CS 1300
// Author: Student Five
// Recitation: 110
// Problem: diceSum

import { rollDie } from "./course.js";

function rollPair(): number[] {
  const pair = [rollDie(), rollDie()];
  console.log("You rolled a " + pair[0] + " and a " + pair[1]);
  return pair;
}

function diceSum(desiredSum: number): void {
  if (desiredSum > 12 || desiredSum < 2) {
    console.log("The desired sum should be between 2 and 12");
  } else {
    let dice = rollPair();
    let numRolls = 1;
    while (dice[0] + dice[1] != desiredSum) {
      dice = rollPair();
      numRolls++;
    }
    console.log(`Got a ${desiredSum} in ${numRolls} rolls!`);
  }
}

function main(): void {
  diceSum(7);
  diceSum(10);
}

main();
