// Course: CSCI 1300
// Author: Brennan Achterberg
// Recitation: 205
// Problem: Jeopardy Dice

import { readLine, rollDie } from "./course.js";

// First, greet the user.
// Second, the active side rolls.
// Third, update and display the totals.
// Fourth, finish at 80 or else trade sides.

/**
 * Algorithm: Handles the user's rolling
 * Inputs: Nothing
 * Prints: Prompts and dice results
 * Returns: What the user earned
 */
function userRound(): number {
  let earned = 0;
  let active = true;

  console.log("Do you want to roll a dice (Y/N)?:");

  while (active == true) {
    let reply = readLine();

    // User wants to hold
    if (reply == "n" || reply == "N") {
      active = false;
    } else {
      let result = rollDie();

      if (result == 1 || result == 3 || result == 6) {
        earned = earned + result;
      }

      if (result == 2 || result == 5) {
        earned = 0;
        active = false;
      }

      if (result == 4) {
        earned = 15;
        active = false;
      }

      console.log("You rolled a " + result);
      console.log("Your turn total is " + earned);

      if (active == true) {
        console.log("Do you want to roll again (Y/N)?:");
      }
    }
  }

  return earned;
}

/**
 * Algorithm: Handles the bot's rolling
 * Inputs: Nothing
 * Prints: Dice results
 * Returns: What the bot earned
 */
function botRound(): number {
  let earned = 0;
  let active = true;

  while (active == true) {
    let result = rollDie();

    if (result == 1 || result == 3 || result == 6) {
      earned = earned + result;
    }

    if (result == 2 || result == 5) {
      earned = 0;
      active = false;
    }

    if (result == 4) {
      earned = 15;
    }

    console.log("Computer rolled a " + result);
    console.log("Computer turn total is " + earned);

    // Bot holds here
    if (earned >= 10) {
      active = false;
    }
  }

  return earned;
}

/**
 * Algorithm: Builds the final message
 * Inputs: A name
 * Prints: The final message
 * Returns: Nothing
 */
function announce(name: string): void {
  console.log(
    "Congratulations! " + name + " won this round of Jeopardy Dice!"
  );
}

/**
 * Algorithm: Trades sides until the game is finished
 * Inputs: Nothing
 * Prints: Greeting and totals
 * Returns: Nothing
 */
function game(): void {
  console.log("Welcome to Jeopardy Dice!");
  console.log();

  let userTotal = 0;
  let botTotal = 0;
  let side = 1;
  let finished = false;

  while (finished == false) {
    if (side == 1) {
      console.log("It is now human's turn");
      console.log();
      userTotal = userTotal + userRound();
      side = 2;
    } else {
      console.log("It is now computer's turn");
      console.log();
      botTotal = botTotal + botRound();
      side = 1;
    }

    console.log("computer: " + botTotal);
    console.log("human: " + userTotal);
    console.log();

    // Check for a win
    if (userTotal >= 80) {
      announce("human");
      finished = true;
    }

    if (botTotal >= 80) {
      announce("computer");
      finished = true;
    }
  }
}

// Leave main as it is.
function main(): void {
  game();
}

main();
