// Course: CSCI 1300 - Starting Computing
// Author: Lucia Ferrante
// Recitation: Tuesday 9:30
// Problem: Jeopardy Dice

import { readLine, rollDie } from "./course.js";

/*
 * PSEUDOCODE
 * 1. Greet the player. The human goes first.
 * 2. Announce the current player.
 * 3. Play that player's turn.
 *    a. The human is asked before each roll.
 *    b. The computer rolls until it reaches its limit.
 * 4. Add the turn total to their score and display both scores.
 * 5. If they reached the winning score, congratulate them.
 * 6. Otherwise, change players and go back to step 2.
 */

const WINNING_SCORE = 80;
const COMPUTER_LIMIT = 10;
const BONUS_POINTS = 15;

/**
 * Algorithm: Print the question, read the reply and compare it with "Y".
 * Inputs: question - the text to ask
 * Prints: The question.
 * Returns: True if the player wants to roll.
 */
function wantsToRoll(question: string): boolean {
  console.log(question);
  const reply: string = readLine();
  return reply.toUpperCase() === "Y";
}

/**
 * Algorithm: Check whether the roll is a 2, 4 or 5.
 * Inputs: roll - the value on the die
 * Prints: Nothing.
 * Returns: True if this roll ends the turn.
 */
function endsTurn(roll: number): boolean {
  return roll === 2 || roll === 4 || roll === 5;
}

/**
 * Algorithm: Apply the rule from the table for this roll.
 * Inputs: roll - the value on the die, turnTotal - the total before the roll
 * Prints: Nothing.
 * Returns: The total after the roll.
 */
function calculateTurnTotal(roll: number, turnTotal: number): number {
  switch (roll) {
    case 2:
    case 5:
      return 0;
    case 4:
      return BONUS_POINTS;
    default:
      // 1, 3 or 6
      return turnTotal + roll;
  }
}

/**
 * Algorithm: Roll for as long as the player agrees and the die allows it.
 * Inputs: None.
 * Prints: Each roll and the turn total.
 * Returns: The points earned this turn.
 */
function playHumanTurn(): number {
  let turnTotal: number = 0;
  let rolling: boolean = wantsToRoll("Do you want to roll a dice (Y/N)?:");

  while (rolling) {
    const roll: number = rollDie();
    turnTotal = calculateTurnTotal(roll, turnTotal);
    console.log(`You rolled a ${roll}`);
    console.log(`Your turn total is ${turnTotal}`);

    // Only ask again if the turn is allowed to continue.
    if (endsTurn(roll)) {
      rolling = false;
    } else {
      rolling = wantsToRoll("Do you want to roll again (Y/N)?:");
    }
  }

  return turnTotal;
}

/**
 * Algorithm: Roll until the limit is reached or the die ends the turn.
 * Inputs: None.
 * Prints: Each roll and the turn total.
 * Returns: The points earned this turn.
 */
function playComputerTurn(): number {
  let turnTotal: number = 0;
  let roll: number;

  do {
    roll = rollDie();
    turnTotal = calculateTurnTotal(roll, turnTotal);
    console.log(`Computer rolled a ${roll}`);
    console.log(`Computer turn total is ${turnTotal}`);
  } while (!endsTurn(roll) && turnTotal < COMPUTER_LIMIT);

  return turnTotal;
}

/**
 * Algorithm: Print the computer's score, the human's score and an empty line.
 * Inputs: humanScore, computerScore - the overall scores
 * Prints: The scores.
 * Returns: Nothing.
 */
function displayScores(humanScore: number, computerScore: number): void {
  console.log(`computer: ${computerScore}`);
  console.log(`human: ${humanScore}`);
  console.log("");
}

/**
 * Algorithm: Let the players take turns until one of them wins.
 * Inputs: None.
 * Prints: The greeting, the current player and the winner.
 * Returns: Nothing.
 */
function game(): void {
  let humanScore: number = 0;
  let computerScore: number = 0;
  let currentPlayer: string = "human";
  let gameOver: boolean = false;

  console.log("Welcome to Jeopardy Dice!");
  console.log("");

  while (!gameOver) {
    console.log(`It is now ${currentPlayer}'s turn`);
    console.log("");

    if (currentPlayer === "human") {
      humanScore += playHumanTurn();
    } else {
      computerScore += playComputerTurn();
    }
    displayScores(humanScore, computerScore);

    // The player does not change after a win, so currentPlayer is the winner.
    if (humanScore >= WINNING_SCORE || computerScore >= WINNING_SCORE) {
      gameOver = true;
    } else if (currentPlayer === "human") {
      currentPlayer = "computer";
    } else {
      currentPlayer = "human";
    }
  }

  console.log(`Congratulations! ${currentPlayer} won this round of Jeopardy Dice!`);
}

// Leave main as it is.
function main(): void {
  game();
}

main();
