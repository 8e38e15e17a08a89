// Dice sum, the second problem of project 1.
// Written by Samuel Adeyemi for CSCI 1300, Thursday recitation with Jo.
import { rollDie } from "./course";

// Given the sum to aim for, throws pairs until one matches, reporting each pair
// and the final tally on the console. There is no result.
function diceSum(desiredSum: number): void {
  if (!(2 <= desiredSum && desiredSum <= 12)) {
    console.info("The desired sum should be between 2 and 12");
    return;
  }
  let tally = 0;
  // Every sum in range turns up eventually, so this ends.
  search: while (true) {
    const left = rollDie();
    const right = rollDie();
    tally += 1;
    console.info(`You rolled a ${left} and a ${right}`);
    if (left + right === desiredSum) break search;
  }
  console.info(`Got a ${desiredSum} in ${tally} rolls!`);
}

function main() {
  diceSum(4);
  diceSum(-4);
}

(() => main())();
