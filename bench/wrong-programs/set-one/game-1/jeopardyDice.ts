// Course: CS 1300
// Author: Student One
// Recitation: 101
// Problem: jeopardyDice

import { readLine, rollDie } from "./course.js";

// 1. say welcome
// 2. human goes, add the points
// 3. computer goes, add the points
// 4. repeat until someone has 80

function humanTurn(): number {
  let total = 0;
  console.log("Do you want to roll a dice (Y/N)?:");
  let answer = readLine();
  while (answer === "y" || answer === "Y") {
    let roll = rollDie();
    console.log("You rolled a " + roll);
    if (roll === 2 || roll === 5) {
      console.log("Your turn total is 0");
      return 0;
    } else if (roll === 4) {
      console.log("Your turn total is 15");
      return 15;
    }
    total = total + roll;
    console.log("Your turn total is " + total);
    console.log("Do you want to roll again (Y/N)?:");
    answer = readLine();
  }
  return total;
}

function computerTurn(): number {
  let total = 0;
  while (total < 10) {
    let roll = rollDie();
    console.log("Computer rolled a " + roll);
    if (roll === 2 || roll === 5) {
      console.log("Computer turn total is 0");
      return 0;
    } else if (roll === 4) {
      total = 15;
    } else {
      total += roll;
    }
    console.log("Computer turn total is " + total);
  }
  return total;
}

function printScores(computer: number, human: number): void {
  console.log("computer: " + computer);
  console.log("human: " + human);
  console.log("");
}

function game(): void {
  let humanScore = 0;
  let computerScore = 0;
  console.log("Welcome to Jeopardy Dice!\n");

  while (humanScore < 80 && computerScore < 80) {
    console.log("It is now human's turn\n");
    humanScore += humanTurn();
    printScores(computerScore, humanScore);

    if (humanScore < 80) {
      console.log("It is now computer's turn\n");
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
