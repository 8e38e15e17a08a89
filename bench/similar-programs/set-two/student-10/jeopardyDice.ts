// Course: CSCI 1300
// Author: Farah Nasrallah
// Recitation: 208
// Problem: Jeopardy Dice game

import { readLine, rollDie } from "./course.js";

// OUTLINE
// 1 -> show welcome
// 2 -> human: ask, roll, update total, repeat until n or 2/4/5
// 3 -> show scores, end if human has 80
// 4 -> computer: roll, update total, repeat until 10+ or 2/4/5
// 5 -> show scores, end if computer has 80, else back to 2

/**
 * Algorithm: pick the wording based on who rolled
 * Inputs: isHuman -> who rolled, value -> the die, points -> turn total
 * Prints: the roll and the turn total
 * Returns: none
 */
function printRoll(isHuman: boolean, value: number, points: number): void {
  if (isHuman) {
    console.log(`You rolled a ${value}`);
    console.log(`Your turn total is ${points}`);
  } else {
    console.log(`Computer rolled a ${value}`);
    console.log(`Computer turn total is ${points}`);
  }
}

/**
 * Algorithm: start from the old points and change them by the rules
 * Inputs: value -> the die, points -> old turn total
 * Prints: none
 * Returns: new turn total
 */
function scoreRoll(value: number, points: number): number {
  let result = points + value;
  // special rolls override it
  if (value === 2 || value === 5) result = 0;
  if (value === 4) result = 15;
  return result;
}

/**
 * Algorithm: ask, roll, and keep asking after a 1, 3 or 6
 * Inputs: none
 * Prints: the questions
 * Returns: points from this turn
 */
function getHumanPoints(): number {
  let points = 0;
  let question = "Do you want to roll a dice (Y/N)?:";
  let value;
  do {
    console.log(question);
    if (readLine().toUpperCase() === "N") {
      return points; // keeps what they have
    }
    value = rollDie();
    points = scoreRoll(value, points);
    printRoll(true, value, points);
    question = "Do you want to roll again (Y/N)?:";
  } while (value === 1 || value === 3 || value === 6);
  return points;
}

/**
 * Algorithm: roll until busted or at 10+
 * Inputs: none
 * Prints: rolls (through printRoll)
 * Returns: points from this turn
 */
function getComputerPoints(): number {
  let points = 0;
  do {
    const value = rollDie();
    points = scoreRoll(value, points);
    printRoll(false, value, points);
  } while (points !== 0 && points < 10); // 0 means it busted
  return points;
}

/**
 * Algorithm: put the name in the message
 * Inputs: who -> human or computer
 * Prints: winning message
 * Returns: none
 */
function printWinner(who: string): void {
  console.log(`Congratulations! ${who} won this round of Jeopardy Dice!`);
}

/**
 * Algorithm: human then computer forever, return as soon as one reaches 80
 * Inputs: none
 * Prints: welcome, turns, scores
 * Returns: none
 */
function game(): void {
  console.log("Welcome to Jeopardy Dice!\n");
  let human = 0;
  let computer = 0;
  while (true) {
    // --- human ---
    console.log("It is now human's turn\n");
    human += getHumanPoints();
    console.log(`computer: ${computer}\nhuman: ${human}\n`);
    if (human >= 80) {
      printWinner("human");
      return;
    }
    // --- computer ---
    console.log("It is now computer's turn\n");
    computer += getComputerPoints();
    console.log(`computer: ${computer}\nhuman: ${human}\n`);
    if (computer >= 80) {
      printWinner("computer");
      return;
    }
  }
}

// Leave main as it is.
function main(): void {
  game();
}

main();
