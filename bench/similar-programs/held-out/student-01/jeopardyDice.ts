// Course: CSCI 1300
// Author: Marisol Quenneville
// Recitation: 104
// Problem: jeopardyDice

import { readLine, rollDie } from "./course.js";

// Pseudocode:
// 1. Print the welcome message and set both scores to 0
// 2. The human takes a turn, add it to their score and print the scores
// 3. If the human has not won, the computer takes a turn and we print the scores
// 4. Repeat 2 and 3 until someone has 80 or more
// 5. Print the winner

/**
 * Algorithm: Print the computer's score and then the human's.
 * Inputs: computerScore and humanScore, the current scores
 * Prints: both scores and a blank line
 * Returns: nothing
 */
function printScores(computerScore: number, humanScore: number): void {
  console.log(`computer: ${computerScore}`);
  console.log(`human: ${humanScore}`);
  console.log("");
}

/**
 * Algorithm: Ask the player to roll until they say no or roll a 2, 4 or 5.
 * Inputs: none
 * Prints: the questions, rolls and turn totals
 * Returns: the points for this turn
 */
function humanTurn(): number {
  let turnTotal = 0;
  console.log("It is now human's turn\n");
  console.log("Do you want to roll a dice (Y/N)?:");
  let answer = readLine();

  while (answer === "y" || answer === "Y") {
    const roll = rollDie();
    console.log(`You rolled a ${roll}`);

    if (roll === 2 || roll === 5) {
      // lose the points
      console.log("Your turn total is 0");
      return 0;
    } else if (roll === 4) {
      // automatic 15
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
 * Algorithm: Roll until the total is at least 10 or a 2, 4 or 5 comes up.
 * Inputs: none
 * Prints: the rolls and turn totals
 * Returns: the points for this turn
 */
function computerTurn(): number {
  let turnTotal = 0;
  console.log("It is now computer's turn\n");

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
 * Algorithm: Alternate turns until one score reaches 80.
 * Inputs: none
 * Prints: the welcome message and the winner
 * Returns: nothing
 */
function game(): void {
  let humanScore = 0;
  let computerScore = 0;
  console.log("Welcome to Jeopardy Dice!\n");

  while (humanScore < 80 && computerScore < 80) {
    humanScore += humanTurn();
    printScores(computerScore, humanScore);

    // computer only goes if the human didn't just win
    if (humanScore < 80) {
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
