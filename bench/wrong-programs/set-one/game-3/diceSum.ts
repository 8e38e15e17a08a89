// Course: CS 1300
// Author: Student Three
// Recitation: 203
// Problem: diceSum

import { rollDie } from "./course.js";

function diceSum(desiredSum: number): void {
  let done = false;
  let tries = 0;
  if (desiredSum < 2) {
    console.log("The desired sum should be between 2 and 12");
  }
  else if (desiredSum > 12) {
    console.log("The desired sum should be between 2 and 12");
  }
  else {
    while (done == false) {
      let a = rollDie();
      let b = rollDie();
      tries = tries + 1;
      console.log("You rolled a", a, "and a", b);
      if (a + b == desiredSum) {
        done = true;
      }
    }
    console.log("Got a", desiredSum, "in", tries, "rolls!");
  }
}

function main(): void {
  diceSum(7);
  diceSum(1);
}

main();
