// Course: CSCI 1300
// Author: Annika Oyelaran
// Recitation: 102 (Tuesday)
// Problem: Jeopardy Dice

import { readLine, rollDie } from "./course.js";

/*
 * PSEUDOCODE
 * 1. Greet the player.
 * 2. While neither side has reached the winning score:
 *    a. Announce the current side and play its turn.
 *    b. Bank the turn total and show both scores.
 *    c. Hand the dice to the other side.
 * 3. Work out who has the higher score.
 * 4. Congratulate them.
 */

const WINNING_SCORE = 80;
const COMPUTER_HOLD = 10;
const FOUR_BONUS = 15;

/**
 * Algorithm: Applies the table of rules to one roll.
 * Inputs: total - the turn total so far; roll - the die.
 * Prints: Nothing.
 * Returns: The new turn total.
 */
function applyRoll(total: number, roll: number): number {
  if (roll === 2 || roll === 5) {
    return 0;
  }
  if (roll === 4) {
    return FOUR_BONUS;
  }
  return total + roll;
}

/**
 * Algorithm: Checks for a 2, 4 or 5.
 * Inputs: roll - the die.
 * Prints: Nothing.
 * Returns: True if the roll ends the turn.
 */
function endsTurn(roll: number): boolean {
  return roll === 2 || roll === 4 || roll === 5;
}

/**
 * Algorithm: Shows a question and reads the reply, ignoring case.
 * Inputs: question - the text to show.
 * Prints: The question.
 * Returns: True for yes.
 */
function wantsToRoll(question: string): boolean {
  console.log(question);
  return readLine().toLowerCase() === "y";
}

/**
 * Algorithm: Rolls for as long as the human agrees and the dice allow.
 * Inputs: None.
 * Prints: Each roll and running total.
 * Returns: The final turn total.
 */
function playHumanTurn(): number {
  let total = 0;
  let question = "Do you want to roll a dice (Y/N)?:";

  while (wantsToRoll(question)) {
    const roll = rollDie();
    total = applyRoll(total, roll);
    console.log(`You rolled a ${roll}`);
    console.log(`Your turn total is ${total}`);
    if (endsTurn(roll)) {
      break;
    }
    // The wording changes after the first roll.
    question = "Do you want to roll again (Y/N)?:";
  }

  return total;
}

/**
 * Algorithm: Rolls until the hold value is reached or the dice end the turn.
 * Inputs: None.
 * Prints: Each roll and running total.
 * Returns: The final turn total.
 */
function playComputerTurn(): number {
  let total = 0;
  let roll: number;

  do {
    roll = rollDie();
    total = applyRoll(total, roll);
    console.log(`Computer rolled a ${roll}`);
    console.log(`Computer turn total is ${total}`);
  } while (!endsTurn(roll) && total < COMPUTER_HOLD);

  return total;
}

/**
 * Algorithm: Prints the scoreboard.
 * Inputs: human, computer - the banked scores.
 * Prints: Both scores, then an empty line.
 * Returns: Nothing.
 */
function showScoreboard(human: number, computer: number): void {
  console.log(`computer: ${computer}\nhuman: ${human}\n`);
}

/**
 * Algorithm: See the pseudocode above.
 * Inputs: None.
 * Prints: The greeting, turn headings and result.
 * Returns: Nothing.
 */
function game(): void {
  console.log("Welcome to Jeopardy Dice!\n");

  let human = 0;
  let computer = 0;
  let isHumanTurn = true;

  while (human < WINNING_SCORE && computer < WINNING_SCORE) {
    console.log(`It is now ${isHumanTurn ? "human" : "computer"}'s turn\n`);
    if (isHumanTurn) {
      human += playHumanTurn();
    } else {
      computer += playComputerTurn();
    }
    showScoreboard(human, computer);
    isHumanTurn = !isHumanTurn;
  }

  // Only one side can be at 80, so the higher score wins.
  const winner = human > computer ? "human" : "computer";
  console.log(`Congratulations! ${winner} won this round of Jeopardy Dice!`);
}

// Leave main as it is.
function main(): void {
  game();
}

main();
