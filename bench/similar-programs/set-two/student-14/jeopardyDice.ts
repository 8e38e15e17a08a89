// Course: CSCI 1300
// Author: Rosalind Mbeki
// Recitation: 109
// Problem: jeopardyDice

import { readLine, rollDie } from "./course.js";

/* Pseudocode
   PRINT welcome
   REPEAT
     human rolls until they hold or get 2, 4, 5
     ADD to human score, PRINT scores
     IF human has 80, stop
     computer rolls until it has 10 or gets 2, 4, 5
     ADD to computer score, PRINT scores
   UNTIL computer has 80
   PRINT winner
*/

const GOAL = 80;

/**
 * Algorithm: Use if/else to follow the table in the handout
 * Inputs: roll - the die, turnTotal - total before rolling
 * Prints: N/A
 * Returns: the updated turn total
 */
function applyRoll(roll: number, turnTotal: number): number {
  if (roll === 1 || roll === 3 || roll === 6) {
    turnTotal += roll;
  } else if (roll === 4) {
    turnTotal = 15; // exactly 15, not plus 15
  } else {
    turnTotal = 0;
  }
  return turnTotal;
}

/**
 * Algorithm: Only 1, 3 and 6 let the turn continue
 * Inputs: roll - the die
 * Prints: N/A
 * Returns: true if another roll is allowed
 */
function canContinue(roll: number): boolean {
  return roll === 1 || roll === 3 || roll === 6;
}

/**
 * Algorithm: Print computer first and human second
 * Inputs: computer, human - the game scores
 * Prints: both scores and a blank line
 * Returns: N/A
 */
function printScores(computer: number, human: number): void {
  console.log(`computer: ${computer}`);
  console.log(`human: ${human}\n`);
}

/**
 * Algorithm: Roll each time the user types y, leave the loop when the roll ends the turn
 * Inputs: N/A
 * Prints: whose turn, questions, rolls, turn totals
 * Returns: the human's turn total
 */
function humanTurn(): number {
  console.log("It is now human's turn\n");
  let turnTotal = 0;

  console.log("Do you want to roll a dice (Y/N)?:");
  while (readLine().toLowerCase() === "y") {
    const roll = rollDie();
    turnTotal = applyRoll(roll, turnTotal);
    console.log(`You rolled a ${roll}`);
    console.log(`Your turn total is ${turnTotal}`);

    if (!canContinue(roll)) {
      break; // no question after this
    }
    console.log("Do you want to roll again (Y/N)?:");
  }

  return turnTotal;
}

/**
 * Algorithm: Roll while under 10, leave the loop when the roll ends the turn
 * Inputs: N/A
 * Prints: whose turn, rolls, turn totals
 * Returns: the computer's turn total
 */
function computerTurn(): number {
  console.log("It is now computer's turn\n");
  let turnTotal = 0;

  while (turnTotal < 10) {
    const roll = rollDie();
    turnTotal = applyRoll(roll, turnTotal);
    console.log(`Computer rolled a ${roll}`);
    console.log(`Computer turn total is ${turnTotal}`);

    if (!canContinue(roll)) {
      break;
    }
  }

  return turnTotal;
}

/**
 * Algorithm: Play rounds until a score reaches the goal, then print who got there
 * Inputs: N/A
 * Prints: welcome and congratulations
 * Returns: N/A
 */
function game(): void {
  console.log("Welcome to Jeopardy Dice!\n");

  let humanScore = 0;
  let computerScore = 0;

  do {
    humanScore += humanTurn();
    printScores(computerScore, humanScore);
    if (humanScore >= GOAL) {
      break; // computer gets no further turn
    }

    computerScore += computerTurn();
    printScores(computerScore, humanScore);
  } while (computerScore < GOAL);

  let winner;
  if (humanScore >= GOAL) {
    winner = "human";
  } else {
    winner = "computer";
  }
  console.log(`Congratulations! ${winner} won this round of Jeopardy Dice!`);
}

// Leave main as it is.
function main(): void {
  game();
}

main();
