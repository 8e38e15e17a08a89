// Course: CSCI 1300
// Author: Hattie Brzezinski
// Recitation: 202
// Problem: Jeopardy Dice game

import { readLine, rollDie } from "./course.js";

// how it works:
// 1. welcome message, scores start at 0
// 2. player's turn -> add points -> show scores
// 3. player at 80? they win
// 4. computer's turn -> add points -> show scores
// 5. computer at 80? it wins. if not go around again

/**
 * Algorithm: keep rolling until they type n or get a bad number
 * Inputs: none
 * Prints: questions, rolls, totals
 * Returns: points earned
 */
function playerTurn(): number {
  console.log("It is now human's turn");
  console.log();
  console.log("Do you want to roll a dice (Y/N)?:");
  let total = 0;
  let response = readLine();
  while (response !== "n" && response !== "N") {
    let rolled = rollDie();
    console.log("You rolled a " + rolled);
    if (rolled === 4) { // jackpot
      total = 15;
      console.log("Your turn total is " + total);
      break;
    }
    if (rolled === 2 || rolled === 5) { // :(
      total = 0;
      console.log("Your turn total is " + total);
      break;
    }
    total = total + rolled;
    console.log("Your turn total is " + total);
    console.log("Do you want to roll again (Y/N)?:");
    response = readLine();
  }
  return total;
}

/**
 * Algorithm: keep rolling until 10+ or a bad number
 * Inputs: none
 * Prints: rolls, totals
 * Returns: points earned
 */
function compTurn(): number {
  console.log("It is now computer's turn");
  console.log();
  let total = 0;
  while (total < 10) {
    let rolled = rollDie();
    console.log("Computer rolled a " + rolled);
    if (rolled === 4) {
      total = 15;
      console.log("Computer turn total is " + total);
      break;
    }
    if (rolled === 2 || rolled === 5) {
      total = 0;
      console.log("Computer turn total is " + total);
      break;
    }
    total = total + rolled;
    console.log("Computer turn total is " + total);
  }
  return total;
}

/**
 * Algorithm: just prints
 * Inputs: playerScore, compScore -> the scores
 * Prints: the scores
 * Returns: nothing (void)
 */
function showScores(playerScore: number, compScore: number): void {
  console.log("computer: " + compScore);
  console.log("human: " + playerScore);
  console.log();
}

/**
 * Algorithm: take turns until someone wins
 * Inputs: none
 * Prints: welcome + winner
 * Returns: nothing (void)
 */
function game(): void {
  console.log("Welcome to Jeopardy Dice!");
  console.log();
  let playerScore = 0;
  let compScore = 0;
  let winner = "";
  while (winner === "") { // empty means still playing
    playerScore = playerScore + playerTurn();
    showScores(playerScore, compScore);
    if (playerScore >= 80) {
      winner = "human";
    } else {
      compScore = compScore + compTurn();
      showScores(playerScore, compScore);
      if (compScore >= 80) {
        winner = "computer";
      }
    }
  }
  console.log("Congratulations! " + winner + " won this round of Jeopardy Dice!");
}

// Leave main as it is.
function main(): void {
  game();
}

main();
