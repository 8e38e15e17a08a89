// Course: csci 1300
// Author: Paloma Quiroga
// Recitation: 303 (thursday)
// Problem: jeopardyDice

import { readLine, rollDie } from "./course.js";

// pseudocode
// 1. welcome message
// 2. odd turns are the user, even turns are the computer
// 3. on a turn 1/3/6 adds, 2/5 resets to zero and 4 makes it 15
// 4. add the turn to the score and print both scores
// 5. once a score is 80 stop and print the winner

/**
 * Algorithm: puts the name in the sentence
 * Inputs: name of the player
 * Prints: whose turn it is
 * Returns: nothing
 */
function announceTurn(name: string): void {
  console.log(`It is now ${name}'s turn`);
  console.log();
}

/**
 * Algorithm: asks the user each time and rolls if they say y
 * Inputs: nothing
 * Prints: the question, roll and turn total
 * Returns: the users turn total
 */
function userTurn(): number {
  let total = 0;
  let firstRoll = true;
  let done = false;

  while (!done) {
    // the question is different the first time
    if (firstRoll) {
      console.log("Do you want to roll a dice (Y/N)?:");
      firstRoll = false;
    } else {
      console.log("Do you want to roll again (Y/N)?:");
    }
    let response = readLine().toLowerCase();

    if (response === "n") {
      done = true;
    } else {
      let roll = rollDie();
      if (roll === 4) {
        total = 15;
        done = true;
      } else if (roll === 2 || roll === 5) {
        total = 0;
        done = true;
      } else {
        total += roll;
      }
      console.log(`You rolled a ${roll}`);
      console.log(`Your turn total is ${total}`);
    }
  }
  return total;
}

/**
 * Algorithm: rolls automatically until 10 or more
 * Inputs: nothing
 * Prints: the roll and turn total
 * Returns: the computers turn total
 */
function computerTurn(): number {
  let total = 0;
  let done = false;

  while (!done && total < 10) {
    let roll = rollDie();
    if (roll === 4) {
      total = 15;
      done = true;
    } else if (roll === 2 || roll === 5) {
      total = 0;
      done = true;
    } else {
      total += roll;
    }
    console.log(`Computer rolled a ${roll}`);
    console.log(`Computer turn total is ${total}`);
  }
  return total;
}

/**
 * Algorithm: counts turns to know who goes, and stops at 80 points
 * Inputs: nothing
 * Prints: welcome, scores and winner
 * Returns: nothing
 */
function game(): void {
  let userScore = 0;
  let computerScore = 0;
  let turn = 1;
  console.log("Welcome to Jeopardy Dice!");
  console.log();

  while (userScore < 80 && computerScore < 80) {
    // odd = user
    if (turn % 2 === 1) {
      announceTurn("human");
      userScore += userTurn();
    } else {
      announceTurn("computer");
      computerScore += computerTurn();
    }
    console.log(`computer: ${computerScore}`);
    console.log(`human: ${userScore}`);
    console.log();
    turn += 1;
  }

  // who won
  if (computerScore >= 80) {
    console.log("Congratulations! computer won this round of Jeopardy Dice!");
  }
  if (userScore >= 80) {
    console.log("Congratulations! human won this round of Jeopardy Dice!");
  }
}

// Leave main as it is.
function main(): void {
  game();
}

main();
