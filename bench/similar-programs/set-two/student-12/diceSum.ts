// Course: CSCI 1300
// Author: Brielle Tanguay
// Recitation: 204 with Sam
// Problem: Dice sum

import { rollDie } from "./course.js";

/**
 * Algorithm: I check the number is valid and then roll two dice in a while loop until they equal it.
 * Inputs: It recieves desiredSum, which is what the dice should equal.
 * Prints: It prints the dice each time and then how many tries.
 * Returns: It doesn't return.
 */
function diceSum(desiredSum: number): void {
  let counter = 0;
  let currentSum = 0;
  if (desiredSum > 1 && desiredSum < 13) {
    // this runs until the dice match
    while (currentSum != desiredSum) {
      counter++;
      let diceOne = rollDie();
      let diceTwo = rollDie();
      console.log("You rolled a " + diceOne + " and a " + diceTwo);
      currentSum = diceOne + diceTwo;
    }
    console.log("Got a " + currentSum + " in " + counter + " rolls!");
  } else {
    console.log("The desired sum should be inbetween 2 and 12");
  }
}

function main(): void {
  diceSum(7);
  // my tests
  diceSum(8);
  diceSum(20);
}

main();
