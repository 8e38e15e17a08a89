// Course: CS 1300
// Author: Student Three
// Recitation: 203
// Problem: jeopardyDice

import { readLine, rollDie } from "./course.js";

function welcome(): void {
  console.log("Welcome to Jeopardy Dice!");
  console.log();
}

function scores(c: number, h: number): void {
  console.log("computer:", c);
  console.log("human:", h);
  console.log();
}

function isWinner(score: number): boolean {
  if (score >= 80) {
    return true;
  }
  return false;
}

function game(): void {
  let myScore = 0;
  let compScore = 0;
  let turnTotal = 0;
  let gameOver = false;
  let myTurn = true;
  let turnOver = false;
  welcome();

  while (gameOver == false) {
    turnTotal = 0; // new turn
    turnOver = false; // not over yet
    if (myTurn == true) {
      console.log("It is now human's turn");
      console.log();
      console.log("Do you want to roll a dice (Y/N)?:");
      while (turnOver == false) {
        let input = readLine();
        if (input == "y" || input == "Y") {
          let dice = rollDie();
          console.log("You rolled a", dice);
          if (dice == 1 || dice == 3 || dice == 6) {
            turnTotal = turnTotal + dice;
          }
          else {
            if (dice == 4) {
              turnTotal = 15;
            }
            else {
              turnTotal = 0;
            }
            turnOver = true;
          }
          console.log("Your turn total is", turnTotal);
          if (turnOver == false) {
            console.log("Do you want to roll again (Y/N)?:");
          }
        }
        else {
          turnOver = true;
        }
      }
      myScore = myScore + turnTotal;
      myTurn = false;
    }
    else {
      console.log("It is now computer's turn");
      console.log();
      while (turnOver == false && turnTotal < 10) {
        let compDice = rollDie();
        console.log("Computer rolled a", compDice);
        if (compDice == 2 || compDice == 5) {
          turnTotal = 0;
          turnOver = true;
        }
        else if (compDice == 4) {
          turnTotal = 15;
          turnOver = true;
        }
        else {
          turnTotal = turnTotal + compDice;
        }
        console.log("Computer turn total is", turnTotal);
      }
      compScore = compScore + turnTotal;
      myTurn = true;
    }
    scores(compScore, myScore);

    if (isWinner(myScore)) {
      console.log("Congratulations! human won this round of Jeopardy Dice!");
      gameOver = true;
    }
    else if (isWinner(compScore)) {
      console.log("Congratulations! computer won this round of Jeopardy Dice!");
      gameOver = true;
    }
  }
}

// Leave main as it is.
function main(): void {
  game();
}

main();
