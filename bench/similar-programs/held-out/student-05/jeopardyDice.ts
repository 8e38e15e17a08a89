// Course: CSCI 1300 Starting Computing
// Author: Priscilla Vantongeren
// Recitation: 203
// Problem: Problem 3 - Jeopardy Dice

import { readLine, rollDie } from "./course.js";

// Step 1: Welcome the user to the game.
// Step 2: Let the user roll until they hold or their turn is ended by the dice.
// Step 3: Show the totals and check if there is a winner.
// Step 4: Let the computer roll until it has 10 or its turn is ended by the dice.
// Step 5: Show the totals and check if there is a winner.
// Step 6: Go back to step 2 if there is no winner yet.
// Step 7: Say congratulations.

/**
 * Algorithm: Prints the welcome.
 * Inputs: There are no inputs
 * Prints: The welcome and an empty line
 * Returns: It does not return anything
 */
function displayWelcome(): void {
  console.log("Welcome to Jeopardy Dice!");
  console.log("");
}

/**
 * Algorithm: Prints the two totals.
 * Inputs: userTotal and computerTotal are the scores
 * Prints: The scores and an empty line
 * Returns: It does not return anything
 */
function displayTotals(userTotal: number, computerTotal: number): void {
  console.log("computer: " + computerTotal);
  console.log("human: " + userTotal);
  console.log("");
}

/**
 * Algorithm: Looks at each score to see if it is 80 yet.
 * Inputs: userTotal and computerTotal are the scores
 * Prints: It does not print
 * Returns: The name of the winner, or "nobody"
 */
function checkForWinner(userTotal: number, computerTotal: number): string {
  if (userTotal >= 80) {
    return "human";
  } else if (computerTotal >= 80) {
    return "computer";
  } else {
    return "nobody";
  }
}

/**
 * Algorithm: Asks the user if they want to roll, and follows the rules for each number.
 * Inputs: There are no inputs
 * Prints: The questions and the rolls
 * Returns: The user's turn total
 */
function takeUserTurn(): number {
  console.log("It is now human's turn");
  console.log("");

  let turnScore: number = 0;
  let turnIsOver: boolean = false;

  // Ask the first question
  console.log("Do you want to roll a dice (Y/N)?:");
  let userChoice: string = readLine();

  while (!turnIsOver && (userChoice === "Y" || userChoice === "y")) {
    let diceValue: number = rollDie();
    console.log("You rolled a " + diceValue);

    if (diceValue === 1 || diceValue === 3 || diceValue === 6) {
      // These are the safe numbers
      turnScore += diceValue;
    } else if (diceValue === 4) {
      turnScore = 15;
      turnIsOver = true;
    } else {
      // It has to be a 2 or a 5
      turnScore = 0;
      turnIsOver = true;
    }

    console.log("Your turn total is " + turnScore);

    // Ask the second question
    if (!turnIsOver) {
      console.log("Do you want to roll again (Y/N)?:");
      userChoice = readLine();
    }
  }

  return turnScore;
}

/**
 * Algorithm: Rolls for the computer while it has less than 10.
 * Inputs: There are no inputs
 * Prints: The rolls
 * Returns: The computer's turn total
 */
function takeComputerTurn(): number {
  console.log("It is now computer's turn");
  console.log("");

  let turnScore: number = 0;
  let turnIsOver: boolean = false;

  while (!turnIsOver && turnScore < 10) {
    let diceValue: number = rollDie();
    console.log("Computer rolled a " + diceValue);

    if (diceValue === 1 || diceValue === 3 || diceValue === 6) {
      turnScore += diceValue;
    } else if (diceValue === 4) {
      turnScore = 15;
      turnIsOver = true;
    } else {
      turnScore = 0;
      turnIsOver = true;
    }

    console.log("Computer turn total is " + turnScore);
  }

  return turnScore;
}

/**
 * Algorithm: Calls my other functions in order until there is a winner.
 * Inputs: There are no inputs
 * Prints: Who won
 * Returns: It does not return anything
 */
function game(): void {
  let userTotal: number = 0;
  let computerTotal: number = 0;
  let winnerName: string = "nobody";

  displayWelcome();

  while (winnerName === "nobody") {
    // The user goes first
    let userPoints: number = takeUserTurn();
    userTotal += userPoints;
    displayTotals(userTotal, computerTotal);
    winnerName = checkForWinner(userTotal, computerTotal);

    // Then the computer
    if (winnerName === "nobody") {
      let computerPoints: number = takeComputerTurn();
      computerTotal += computerPoints;
      displayTotals(userTotal, computerTotal);
      winnerName = checkForWinner(userTotal, computerTotal);
    }
  }

  console.log("Congratulations! " + winnerName + " won this round of Jeopardy Dice!");
}

// Leave main as it is.
function main(): void {
  game();
}

main();
