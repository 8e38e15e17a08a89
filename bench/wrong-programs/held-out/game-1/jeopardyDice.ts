// Course: CS 1300
// Author: Marisol Quintero
// Recitation: 104
// Problem: jeopardyDice

import { readLine, rollDie } from "./course.js";

// 1. Welcome the player
// 2. The human takes a turn, print the scores
// 3. If the human has not won the computer takes a turn, print the scores
// 4. Repeat until somebody has 80 and print the winner

function updateTotal(total: number, roll: number): number {
  if (roll === 2 || roll === 5) {
    return 0;
  } else if (roll === 4) {
    return 15;
  } else {
    return total + roll;
  }
}

function endsTurn(roll: number): boolean {
  return roll === 2 || roll === 4 || roll === 5;
}

function printScores(computerScore: number, humanScore: number): void {
  console.log(`computer: ${computerScore}`);
  console.log(`human: ${humanScore}`);
  console.log("");
}

function humanTurn(): number {
  console.log("It is now human's turn");
  console.log("");
  let turnTotal = 0;
  console.log("Do you want to roll a dice (Y/N)?:");
  let answer = readLine();
  while (answer === "y" || answer === "Y") {
    const roll = rollDie();
    turnTotal = updateTotal(turnTotal, roll);
    console.log(`You rolled a ${roll}`);
    console.log(`Your turn total is ${turnTotal}`);
    if (endsTurn(roll)) {
      return turnTotal;
    }
    console.log("Do you want to roll again (Y/N)?:");
    answer = readLine();
  }
  return turnTotal;
}

function computerTurn(): number {
  console.log("It is now computer's turn");
  console.log("");
  let turnTotal = 0;
  while (turnTotal < 10) {
    const roll = rollDie();
    turnTotal = updateTotal(turnTotal, roll);
    console.log(`Computer rolled a ${roll}`);
    console.log(`Computer turn total is ${turnTotal}`);
    if (endsTurn(roll)) {
      break;
    }
  }
  return turnTotal;
}

function game(): void {
  let humanScore = 0;
  let computerScore = 0;
  console.log("Welcome to Jeopardy Dice!");
  console.log("");

  // one round each time through
  while (humanScore < 80 && computerScore < 80) {
    humanScore += humanTurn();
    printScores(computerScore, humanScore);

    if (humanScore < 80) {
      computerScore += computerTurn();
      printScores(computerScore, humanScore);
    }
  }

  if (humanScore >= 80) {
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
