// Course: CSCI 1300
// Author: Haoran Meng
// Recitation: 301
// Problem: P3 jeopardyDice

import { readLine, rollDie } from "./course.js";

// (1) initialize score1 (human) and score2 (computer)
// (2) current player plays one turn and gets a sum
// (3) add sum to the score, output two scores
// (4) if both scores < 80, change player and go to (2)
// (5) output the winner

/**
 * Algorithm: output question then read one line
 * Inputs: first, whether it is first roll of the turn
 * Prints: question
 * Returns: true if y or Y
 */
function ask(first: boolean): boolean {
  console.log(first ? "Do you want to roll a dice (Y/N)?:" : "Do you want to roll again (Y/N)?:");
  const s: string = readLine();
  return s === "y" || s === "Y";
}

/**
 * Algorithm: loop roll and update sum, both players use this function
 * Inputs: player, "human" or "computer"
 * Prints: process of the turn
 * Returns: sum of the turn
 */
function playTurn(player: string): number {
  console.log("It is now " + player + "'s turn");
  console.log();
  let sum: number = 0;
  let flag: boolean = true;
  while (flag) {
    // check if player stops
    if (player === "human" && !ask(sum === 0)) break;
    if (player === "computer" && sum >= 10) break;

    const d: number = rollDie();
    switch (d) {
      case 1:
      case 3:
      case 6:
        sum += d;
        break;
      case 2:
      case 5:
        sum = 0;
        flag = false;
        break;
      case 4:
        sum = 15;
        flag = false;
        break;
    }

    if (player === "human") {
      console.log("You rolled a " + d);
      console.log("Your turn total is " + sum);
    } else {
      console.log("Computer rolled a " + d);
      console.log("Computer turn total is " + sum);
    }
  }
  return sum;
}

/**
 * Algorithm: output directly
 * Inputs: score1 of human, score2 of computer
 * Prints: two scores and empty line
 * Returns: void
 */
function printScore(score1: number, score2: number): void {
  console.log("computer: " + score2);
  console.log("human: " + score1);
  console.log();
}

/**
 * Algorithm: two players play in turn until one score >= 80
 * Inputs: no input
 * Prints: welcome and winner
 * Returns: void
 */
function game(): void {
  console.log("Welcome to Jeopardy Dice!");
  console.log();
  let score1: number = 0;
  let score2: number = 0;
  let cur: string = "human";
  while (score1 < 80 && score2 < 80) {
    const res: number = playTurn(cur);
    // add score and change player
    if (cur === "human") {
      score1 += res;
      cur = "computer";
    } else {
      score2 += res;
      cur = "human";
    }
    printScore(score1, score2);
  }
  const winner: string = score1 >= 80 ? "human" : "computer";
  console.log("Congratulations! " + winner + " won this round of Jeopardy Dice!");
}

// Leave main as it is.
function main(): void {
  game();
}

main();
