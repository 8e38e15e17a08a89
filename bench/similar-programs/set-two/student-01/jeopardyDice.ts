// Course: CSCI 1300
// Author: Maren Holloway
// Recitation: 104
// Problem: jeopardyDice

import { readLine, rollDie } from "./course.js";

// Pseudocode:
// 1. Print the welcome message and start both scores at 0
// 2. The human takes a turn, add it to their score and print the scores
// 3. If the human has not won, the computer takes a turn, add it and print the scores
// 4. Repeat steps 2 and 3 until someone has 80 or more
// 5. Print the winner

/**
 * Algorithm: Ask the user to roll and update the turn total until they say no or roll a 2, 4 or 5.
 * Inputs: none
 * Prints: the questions, the rolls and the turn total
 * Returns: the turn total
 */
function humanTurn(): number {
  let turnTotal = 0;
  console.log("Do you want to roll a dice (Y/N)?:");
  let answer = readLine();

  while (answer === "y" || answer === "Y") {
    const roll = rollDie();
    console.log(`You rolled a ${roll}`);

    if (roll === 2 || roll === 5) {
      // lose the points for this turn
      console.log("Your turn total is 0");
      return 0;
    } else if (roll === 4) {
      // 4 is always worth 15
      console.log("Your turn total is 15");
      return 15;
    } else {
      turnTotal += roll;
      console.log(`Your turn total is ${turnTotal}`);
      console.log("Do you want to roll again (Y/N)?:");
      answer = readLine();
    }
  }
  return turnTotal;
}

/**
 * Algorithm: Roll until the turn total is at least 10 or a 2, 4 or 5 is rolled.
 * Inputs: none
 * Prints: the computer's rolls and turn total
 * Returns: the turn total
 */
function computerTurn(): number {
  let turnTotal = 0;

  while (turnTotal < 10) {
    const roll = rollDie();
    console.log(`Computer rolled a ${roll}`);

    if (roll === 2 || roll === 5) {
      console.log("Computer turn total is 0");
      return 0;
    } else if (roll === 4) {
      console.log("Computer turn total is 15");
      return 15;
    } else {
      turnTotal += roll;
      console.log(`Computer turn total is ${turnTotal}`);
    }
  }
  return turnTotal;
}

/**
 * Algorithm: Print each score and then a blank line.
 * Inputs: computerScore and humanScore, the current scores
 * Prints: both scores
 * Returns: nothing
 */
function printScores(computerScore: number, humanScore: number): void {
  console.log(`computer: ${computerScore}`);
  console.log(`human: ${humanScore}`);
  console.log();
}

/**
 * Algorithm: Alternate turns until one score reaches 80, then announce the winner.
 * Inputs: none
 * Prints: the welcome message, whose turn it is and the winner
 * Returns: nothing
 */
function game(): void {
  let humanScore = 0;
  let computerScore = 0;

  console.log("Welcome to Jeopardy Dice!");
  console.log();

  while (humanScore < 80 && computerScore < 80) {
    console.log("It is now human's turn");
    console.log();
    humanScore += humanTurn();
    printScores(computerScore, humanScore);

    // the computer only goes if the human did not just win
    if (humanScore < 80) {
      console.log("It is now computer's turn");
      console.log();
      computerScore += computerTurn();
      printScores(computerScore, humanScore);
    }
  }

  if (humanScore >= 80) {
    console.log("Congratulations! human won this round of Jeopardy Dice!");
  } else {
    console.log("Congratulations! computer won this round of Jeopardy Dice!");
  }
}

// Leave main as it is.
function main(): void {
  game();
}

main();
