// Course: CS 1300
// Author: Student One
// Recitation: 101
// Problem: diceSum

import { rollDie } from "./course.js";

function diceSum(desiredSum: number): void {
  if (desiredSum < 2 || desiredSum > 12) {
    console.log("The desired sum should be between 2 and 12");
    return;
  }
  let sum = 0;
  let count = 0;
  while (sum !== desiredSum) {
    let die1 = rollDie();
    let die2 = rollDie();
    sum = die1 + die2;
    count++;
    console.log("You rolled a " + die1 + " and a " + die2);
  }
  console.log("Got a " + desiredSum + " in " + count + " rolls!");
}

function main(): void {
  diceSum(7);
  diceSum(13);
}

main();
