// Course: CS 1300
// Author: Student Four
// Recitation: 302
// Problem: diceSum

import { rollDie } from "./course.js";

function isPossible(sum: number): boolean {
  return sum > 1 && sum < 13;
}

function diceSum(desiredSum: number): void {
  if (!isPossible(desiredSum)) {
    console.log('The desired sum should be between 2 and 12');
    return;
  }

  let attempts = 0;
  while (true) {
    const d1 = rollDie();
    const d2 = rollDie();
    attempts++;
    console.log(`You rolled a ${d1} and a ${d2}`);
    if (d1 + d2 === desiredSum) break;
  }
  console.log(`Got a ${desiredSum} in ${attempts} rolls!`);
}

function main(): void {
  diceSum(7);
  diceSum(12);
}

main();
