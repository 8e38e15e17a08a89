// Course: CSCI 1300
// Author: Course staff
// Recitation: all sections
// Problem: jeopardyDice

import { readLine, rollDie } from "./course.js";

// The whole game:
// 1. Welcome the player. Both scores start at 0, and the human goes first.
// 2. Say whose turn it is, and play that turn.
//    The human rolls for as long as they answer yes.
//    The computer rolls until its turn total is 10 or more.
//    A 2, 4 or 5 ends either side's turn.
// 3. Add the turn total to that side's score, and print both scores.
// 4. If that side now has 80 or more, it wins. Otherwise go back to step 2 with the other side.

const WINNING_SCORE = 80;
const COMPUTER_HOLDS_AT = 10;
const TOTAL_AFTER_FOUR = 15;

/**
 * Algorithm: a 2 or 5 wipes the total out, a 4 replaces it, and any other roll is added to it.
 * Inputs: the turn total so far, and the roll.
 * Prints: nothing.
 * Returns: the new turn total.
 */
function applyRoll(turnTotal: number, roll: number): number {
  if (roll === 2 || roll === 5) {
    return 0;
  }
  if (roll === 4) {
    return TOTAL_AFTER_FOUR;
  }
  return turnTotal + roll;
}

/**
 * Algorithm: compare the roll with the three faces that end a turn.
 * Inputs: the roll.
 * Prints: nothing.
 * Returns: true when the turn is over.
 */
function endsTurn(roll: number): boolean {
  return roll === 2 || roll === 4 || roll === 5;
}

/**
 * Algorithm: print the question, and read one line.
 * Inputs: the question to ask.
 * Prints: the question.
 * Returns: true when the answer is y or Y.
 */
function saysYes(question: string): boolean {
  console.log(question);
  const answer = readLine();
  return answer === "y" || answer === "Y";
}

/**
 * Algorithm: ask before each roll, and stop on a no or on a roll that ends the turn.
 * Inputs: none.
 * Prints: the questions, each roll and each turn total.
 * Returns: the points to bank.
 */
function humanTurn(): number {
  let turnTotal = 0;
  let rolling = saysYes("Do you want to roll a dice (Y/N)?:");
  while (rolling) {
    const roll = rollDie();
    turnTotal = applyRoll(turnTotal, roll);
    console.log(`You rolled a ${roll}`);
    console.log(`Your turn total is ${turnTotal}`);
    // After a roll that ends the turn, the question is not asked.
    rolling = !endsTurn(roll) && saysYes("Do you want to roll again (Y/N)?:");
  }
  return turnTotal;
}

/**
 * Algorithm: roll until the total is high enough to hold, or a roll ends the turn.
 * Inputs: none.
 * Prints: each roll and each turn total.
 * Returns: the points to bank.
 */
function computerTurn(): number {
  let turnTotal = 0;
  let rolling = true;
  while (rolling) {
    const roll = rollDie();
    turnTotal = applyRoll(turnTotal, roll);
    console.log(`Computer rolled a ${roll}`);
    console.log(`Computer turn total is ${turnTotal}`);
    rolling = !endsTurn(roll) && turnTotal < COMPUTER_HOLDS_AT;
  }
  return turnTotal;
}

/**
 * Algorithm: print one line for each side, and then a blank line.
 * Inputs: the two scores.
 * Prints: the scores, the computer's first.
 * Returns: nothing.
 */
function printScores(computerScore: number, humanScore: number): void {
  console.log(`computer: ${computerScore}`);
  console.log(`human: ${humanScore}`);
  console.log();
}

/**
 * Algorithm: let the two sides take turns until one has banked enough to win.
 * Inputs: none.
 * Prints: the whole game.
 * Returns: nothing.
 */
function game(): void {
  let humanScore = 0;
  let computerScore = 0;
  let player = "human";

  console.log("Welcome to Jeopardy Dice!");
  console.log();
  while (true) {
    console.log(`It is now ${player}'s turn`);
    console.log();
    if (player === "human") {
      humanScore += humanTurn();
    } else {
      computerScore += computerTurn();
    }
    printScores(computerScore, humanScore);

    // Only banked points count, so this is the one place where the game can end.
    if (humanScore >= WINNING_SCORE || computerScore >= WINNING_SCORE) {
      break;
    }
    player = player === "human" ? "computer" : "human";
  }
  console.log(`Congratulations! ${player} won this round of Jeopardy Dice!`);
}

function main(): void {
  game();
}

main();
