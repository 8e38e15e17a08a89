// Course: CSCI 1300
// Author: Yun-seo Baptiste
// Recitation: 204
// Problem: Project 1, part 3

import { readLine, rollDie } from "./course.js";

// Plan
// 1) current player is human
// 2) play turn of current player and get new score
// 3) print scores
// 4) change player, repeat while both are under 80
// 5) print winner

/**
 * Algorithm: 4 gives 15, 2 and 5 give 0, others are added
 * Inputs: die: rolled number, turnTotal: total before
 * Prints: nothing
 * Returns: total after
 */
function getNewTotal(die: number, turnTotal: number): number {
  let result = turnTotal + die;
  if (die == 4) {
    result = 15;
  } else if (die == 2 || die == 5) {
    result = 0;
  }
  return result;
}

/**
 * Algorithm: choose message by player
 * Inputs: player: who rolled, die: rolled number, turnTotal: total now
 * Prints: roll and turn total
 * Returns: no value
 */
function printRoll(player: string, die: number, turnTotal: number): void {
  if (player == "human") {
    console.log(`You rolled a ${die}`);
    console.log(`Your turn total is ${turnTotal}`);
  } else {
    console.log(`Computer rolled a ${die}`);
    console.log(`Computer turn total is ${turnTotal}`);
  }
}

/**
 * Algorithm: roll while choice is y, then add turn total to score
 * Inputs: score: human score before turn
 * Prints: questions
 * Returns: human score after turn
 */
function humanTurn(score: number): number {
  let turnTotal = 0;
  console.log("Do you want to roll a dice (Y/N)?:");
  let choice = readLine().toLowerCase();
  while (choice == "y") {
    const die = rollDie();
    turnTotal = getNewTotal(die, turnTotal);
    printRoll("human", die, turnTotal);
    if (die == 1 || die == 3 || die == 6) {
      console.log("Do you want to roll again (Y/N)?:");
      choice = readLine().toLowerCase();
    } else {
      choice = "n"; // forced stop
    }
  }
  return score + turnTotal;
}

/**
 * Algorithm: roll while under 10, then add turn total to score
 * Inputs: score: computer score before turn
 * Prints: rolls (with printRoll)
 * Returns: computer score after turn
 */
function computerTurn(score: number): number {
  let turnTotal = 0;
  while (turnTotal < 10) {
    const die = rollDie();
    turnTotal = getNewTotal(die, turnTotal);
    printRoll("computer", die, turnTotal);
    if (turnTotal == 0) {
      break; // was 2 or 5
    }
  }
  return score + turnTotal;
}

/**
 * Algorithm: follow the plan at top
 * Inputs: nothing
 * Prints: welcome, turn, scores, winner
 * Returns: no value
 */
function game(): void {
  let humanScore = 0;
  let computerScore = 0;
  let current = "human";

  console.log("Welcome to Jeopardy Dice!");
  while (humanScore < 80 && computerScore < 80) {
    console.log(`\nIt is now ${current}'s turn\n`);
    if (current == "human") {
      humanScore = humanTurn(humanScore);
      current = "computer";
    } else {
      computerScore = computerTurn(computerScore);
      current = "human";
    }
    console.log(`computer: ${computerScore}`);
    console.log(`human: ${humanScore}`);
  }

  // decide winner
  let winner = "computer";
  if (humanScore >= 80) {
    winner = "human";
  }
  console.log(`\nCongratulations! ${winner} won this round of Jeopardy Dice!`);
}

// Leave main as it is.
function main(): void {
  game();
}

main();
