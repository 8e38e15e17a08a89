// Kayla Brandt, CSCI 1300, Recitation 108, Project 1 Problem 2
import { rollDie } from "./course";

function main() {
  diceSum(11);
  diceSum(15);
}

// dice sum function
function diceSum(desiredSum: number): void {
  // 7 is the middle so anything over 5 away is out of range
  if (Math.abs(desiredSum - 7) > 5) {
    console.log("The desired sum should be between 2 and 12");
    return;
  }
  let count = 1;
  while (pair() != desiredSum) count++; // every miss is one more roll
  console.log(`Got a ${desiredSum} in ${count} rolls!`);
}

function pair() {
  const a = rollDie(), b = rollDie();
  console.log(`You rolled a ${a} and a ${b}`);
  return a + b;
}

main();
