// Course: CSCI 1300
// Author: Student Three
// Recitation: 112
// Problem: jeopardyDice

import { readLine, rollDie } from "./course.js";

function game(): void {
  let humanScore = 0;
  let compScore = 0;
  let gameOver = false;
  console.log("Welcome to Jeopardy Dice!");
  console.log("");

  while (gameOver == false) {
    // HUMAN
    console.log("It is now human's turn");
    console.log("");
    let humanTotal = 0;
    console.log("Do you want to roll a dice (Y/N)?:");
    let choice = readLine();
    while (choice == "y" || choice == "Y") {
      let dice = rollDie();
      if (dice == 1 || dice == 3 || dice == 6) {
        humanTotal = humanTotal + dice;
        console.log("You rolled a " + dice);
        console.log("Your turn total is " + humanTotal);
        console.log("Do you want to roll again (Y/N)?:");
        choice = readLine();
      } else if (dice == 2 || dice == 5) {
        humanTotal = 0;
        console.log("You rolled a " + dice);
        console.log("Your turn total is " + humanTotal);
        choice = "n";
      } else {
        humanTotal = 15;
        console.log("You rolled a " + dice);
        console.log("Your turn total is " + humanTotal);
        choice = "n";
      }
    }
    humanScore = humanScore + humanTotal;
    console.log("computer: " + compScore);
    console.log("human: " + humanScore);
    console.log("");
    if (humanScore >= 80) {
      console.log("Congratulations! human won this round of Jeopardy Dice!");
      gameOver = true;
    }

    // COMPUTER
    if (gameOver == false) {
      console.log("It is now computer's turn");
      console.log("");
      let compTotal = 0;
      let keepGoing = true;
      while (keepGoing == true) {
        let dice2 = rollDie();
        if (dice2 == 1 || dice2 == 3 || dice2 == 6) {
          compTotal = compTotal + dice2;
          console.log("Computer rolled a " + dice2);
          console.log("Computer turn total is " + compTotal);
          if (compTotal >= 10) {
            keepGoing = false;
          }
        } else if (dice2 == 2 || dice2 == 5) {
          compTotal = 0;
          console.log("Computer rolled a " + dice2);
          console.log("Computer turn total is " + compTotal);
          keepGoing = false;
        } else {
          compTotal = 15;
          console.log("Computer rolled a " + dice2);
          console.log("Computer turn total is " + compTotal);
          keepGoing = false;
        }
      }
      compScore = compScore + compTotal;
      console.log("computer: " + compScore);
      console.log("human: " + humanScore);
      console.log("");
      if (compScore >= 80) {
        console.log("Congratulations! computer won this round of Jeopardy Dice!");
        gameOver = true;
      }
    }
  }
}

// Leave main as it is.
function main(): void {
  game();
}

main();
