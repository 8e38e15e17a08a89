// Course: CSCI 1300
// Author: Student Five
// Recitation: 208
// Problem: diceSum

import { rollDie } from './course.js';

const isPossible = (sum: number): boolean => sum > 1 && sum < 13;

function rollPair(): number {
  const left = rollDie();
  const right = rollDie();
  console.log(`You rolled a ${left} and a ${right}`);
  return left + right;
}

function diceSum(desiredSum: number): void {
  if (!isPossible(desiredSum)) {
    console.log('The desired sum should be between 2 and 12');
    return;
  }

  let attempts = 1;
  while (rollPair() !== desiredSum) {
    attempts += 1;
  }
  console.log(`Got a ${desiredSum} in ${attempts} rolls!`);
}

function main(): void {
  diceSum(7);
  diceSum(12);
}

main();
