/**
 * @file Project 1, Problem 2 (diceSum)
 * @author Priya Raman
 * CSCI 1300, Recitation 104
 */
import { rollDie } from "./course";

/**
 * Rolls pairs of dice until they add up to the target. Prints every pair and
 * the number of attempts, or an error if the target is impossible.
 * @param desiredSum - the target, 2 to 12
 * @returns nothing
 */
export function diceSum(desiredSum: number): void {
  // An impossible target would loop forever.
  if (desiredSum < 2 || desiredSum > 12) {
    console.log("The desired sum should be between 2 and 12");
    return;
  }
  let attempts = 0;
  let first: number, second: number;
  // At least one pair is always needed.
  do {
    first = rollDie();
    second = rollDie();
    attempts++;
    console.log(`You rolled a ${first} and a ${second}`);
  } while (first + second !== desiredSum);
  console.log(`Got a ${desiredSum} in ${attempts} rolls!`);
}

function main(): void {
  diceSum(7);
  diceSum(13);
}

main();
