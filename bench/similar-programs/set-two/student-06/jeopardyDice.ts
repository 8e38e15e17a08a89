// Course: CSCI 1300
// Author: Tobias Achterberg
// Recitation: Section 205
// Problem: Problem 3 - jeopardyDice

import { readLine, rollDie } from "./course.js";

// Step 1: Set the human total and the computer total to zero
// Step 2: Ask the human if they want to roll and keep track of their turn total
// Step 3: Roll for the computer until it gets to 10
// Step 4: Print the totals after every turn
// Step 5: When a total gets to 80 end the game and print who won

/**
 * Algorithm: Print the two totals on their own lines
 * Inputs: humanTotal and computerTotal are the points each side has
 * Prints: The totals
 * Returns: Does not return anything
 */
function printTotals(humanTotal: number, computerTotal: number): void {
  console.log("computer: " + computerTotal);
  console.log("human: " + humanTotal);
  console.log("");
}

/**
 * Algorithm: Roll while the choice is yes, and set the choice to no when the roll ends the turn
 * Inputs: humanTotal is the points before this turn
 * Prints: Questions, rolls and turn totals
 * Returns: The human's new total
 */
function humanTurn(humanTotal: number): number {
  let turnTotal = 0;

  console.log("It is now human's turn");
  console.log("");
  console.log("Do you want to roll a dice (Y/N)?:");
  let choice = readLine();

  while (choice === "Y" || choice === "y") {
    // Roll the dice
    let dice = rollDie();

    // Work out the turn total
    if (dice === 1 || dice === 3 || dice === 6) {
      turnTotal = turnTotal + dice;
    } else if (dice === 2 || dice === 5) {
      turnTotal = 0;
      choice = "N";
    } else {
      turnTotal = 15;
      choice = "N";
    }

    console.log("You rolled a " + dice);
    console.log("Your turn total is " + turnTotal);

    // Ask again if the turn is still going
    if (choice !== "N") {
      console.log("Do you want to roll again (Y/N)?:");
      choice = readLine();
    }
  }

  return humanTotal + turnTotal;
}

/**
 * Algorithm: Roll for the computer until it has 10 points or has to stop
 * Inputs: computerTotal is the points before this turn
 * Prints: Rolls and turn totals
 * Returns: The computer's new total
 */
function computerTurn(computerTotal: number): number {
  let turnTotal = 0;
  let keepGoing = true;

  console.log("It is now computer's turn");
  console.log("");

  while (keepGoing && turnTotal <= 10) {
    // Roll the dice
    let dice = rollDie();

    // Work out the turn total
    if (dice === 1 || dice === 3 || dice === 6) {
      turnTotal = turnTotal + dice;
    } else if (dice === 2 || dice === 5) {
      turnTotal = 0;
      keepGoing = false;
    } else {
      turnTotal = 15;
      keepGoing = false;
    }

    console.log("Computer rolled a " + dice);
    console.log("Computer turn total is " + turnTotal);
  }

  return computerTotal + turnTotal;
}

/**
 * Algorithm: Call the two turn functions in a loop until there is a winner
 * Inputs: There are no inputs
 * Prints: The welcome and the congratulations
 * Returns: Does not return anything
 */
function game(): void {
  // Create the variables
  let humanTotal = 0;
  let computerTotal = 0;
  let winner = "";

  console.log("Welcome to Jeopardy Dice!");
  console.log("");

  // Play until there is a winner
  while (winner === "") {
    humanTotal = humanTurn(humanTotal);
    printTotals(humanTotal, computerTotal);

    if (humanTotal >= 80) {
      winner = "human";
    } else {
      computerTotal = computerTurn(computerTotal);
      printTotals(humanTotal, computerTotal);

      if (computerTotal >= 80) {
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
