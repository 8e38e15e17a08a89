// Course: CSCI 1300
// Author: Brielle Tanguay
// Recitation: 204 with Sam
// Problem: Jeopardy dice

import { readLine, rollDie } from "./course.js";

// My pseudocode:
// 1. Welcome the player to the game.
// 2. Let the player roll until they want to stop or the dice makes them stop.
// 3. Show the scores and check for a winner.
// 4. Let the computer roll until it has 10 or the dice makes it stop.
// 5. Show the scores and check for a winner again.
// 6. Keep doing that until somebody wins and congratulate them.

/**
 * Algorithm: I print the title and a blank line.
 * Inputs: There are none.
 * Prints: It prints the welcome.
 * Returns: It doesn't return.
 */
function welcome(): void {
  console.log("Welcome to Jeopardy Dice!");
  console.log("");
}

/**
 * Algorithm: I compare the score to 80.
 * Inputs: It recieves one score.
 * Prints: It doesn't print.
 * Returns: It returns true if that score wins.
 */
function checkWin(score: number): boolean {
  if (score >= 80) {
    return true;
  } else {
    return false;
  }
}

/**
 * Algorithm: I ask the player and roll for them until the turn is over.
 * Inputs: There are none.
 * Prints: It prints the questions and what they rolled.
 * Returns: It returns the points for the turn.
 */
function playerRolls(): number {
  console.log("It is now human's turn");
  console.log("");
  console.log("Do you want to roll a dice (Y/N)?:");
  let userInput = readLine();
  let turnScore = 0;
  while (userInput != "n" && userInput != "N") {
    let diceRoll = rollDie();
    console.log("You rolled a " + diceRoll);
    // the good rolls
    if (diceRoll == 1 || diceRoll == 3 || diceRoll == 6) {
      turnScore = turnScore + diceRoll;
      console.log("Your turn total is " + turnScore);
      console.log("Do you want to roll again (Y/N)?:");
      userInput = readLine();
    } else {
      // the turn is over either way
      if (diceRoll == 4) {
        turnScore = 15;
      } else {
        turnScore = 0;
      }
      console.log("Your turn total is " + turnScore);
      break;
    }
  }
  return turnScore;
}

/**
 * Algorithm: I roll for the computer while it has less than 10.
 * Inputs: There are none.
 * Prints: It prints what the computer rolled.
 * Returns: It returns the points for the turn.
 */
function computerRolls(): number {
  console.log("It is now computer's turn");
  console.log("");
  let turnScore = 0;
  while (turnScore < 10) {
    let diceRoll = rollDie();
    console.log("Computer rolled a " + diceRoll);
    if (diceRoll == 1 || diceRoll == 3 || diceRoll == 6) {
      turnScore = turnScore + diceRoll;
      console.log("Computer turn total is " + turnScore);
    } else {
      if (diceRoll == 4) {
        turnScore = 15;
      } else {
        turnScore = 0;
      }
      console.log("Computer turn total is " + turnScore);
      break;
    }
  }
  return turnScore;
}

/**
 * Algorithm: I go back and forth between the two turns and check for a win after each one.
 * Inputs: There are none.
 * Prints: It prints the scores and the winner.
 * Returns: It doesn't return.
 */
function game(): void {
  welcome();
  let playerPoints = 0;
  let computerPoints = 0;
  while (checkWin(computerPoints) == false) {
    playerPoints = playerPoints + playerRolls();
    console.log("computer: " + computerPoints);
    console.log("human: " + playerPoints);
    console.log("");
    // stop early so the computer doesn't get an extra turn
    if (checkWin(playerPoints)) {
      break;
    }
    computerPoints = computerPoints + computerRolls();
    console.log("computer: " + computerPoints);
    console.log("human: " + playerPoints);
    console.log("");
  }
  if (checkWin(playerPoints)) {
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
