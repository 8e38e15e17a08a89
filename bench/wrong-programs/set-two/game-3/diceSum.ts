// Course: CSCI 1300
// Author: Student Three
// Recitation: 112
// Problem: diceSum

import { rollDie } from "./course.js";

function diceSum(desiredSum: number): void {
  if (desiredSum < 2) {
    console.log("The desired sum should be between 2 and 12");
  } else if (desiredSum > 12) {
    console.log("The desired sum should be between 2 and 12");
  } else {
    // first roll
    let dice1 = rollDie();
    let dice2 = rollDie();
    let sum = dice1 + dice2;
    let count = 1;
    console.log("You rolled a " + dice1 + " and a " + dice2);
    while (sum != desiredSum) {
      // roll again
      dice1 = rollDie();
      dice2 = rollDie();
      sum = dice1 + dice2;
      count = count + 1;
      console.log("You rolled a " + dice1 + " and a " + dice2);
    }
    console.log("Got a " + desiredSum + " in " + count + " rolls!");
  }
}

function main(): void {
  diceSum(7);
  diceSum(2);
}

main();
