// Course: CS 1300
// Author: Student Five
// Recitation: 110
// Problem: jeopardyDice

import { readLine, rollDie } from "./course.js";

interface Player {
  name: string;
  score: number;
  turnTotal: number;
}

// rolls once, and says if the player can keep going
function doRoll(p: Player): boolean {
  const r = rollDie();
  let keepGoing = true;
  if (r == 2 || r == 5) {
    p.turnTotal = 0;
    keepGoing = false;
  } else if (r == 4) {
    p.turnTotal = 15;
    keepGoing = false;
  } else {
    p.turnTotal += r;
  }

  if (p.name == "human") {
    console.log("You rolled a " + r);
    console.log("Your turn total is " + p.turnTotal);
  } else {
    console.log("Computer rolled a " + r);
    console.log("Computer turn total is " + p.turnTotal);
  }
  return keepGoing;
}

function decide(p: Player): boolean {
  if (p.name == "computer") {
    return p.turnTotal < 10;
  }
  if (p.turnTotal == 0) {
    console.log("Do you want to roll a dice (Y/N)?:");
  } else {
    console.log("Do you want to roll again (Y/N)?:");
  }
  const typed = readLine();
  return typed != "n" && typed != "N";
}

function takeTurn(p: Player): void {
  console.log("It is now " + p.name + "'s turn");
  console.log("");
  let active = true;
  while (active && decide(p)) {
    active = doRoll(p);
  }
  p.score += p.turnTotal;
  p.turnTotal = 0; // ready for next time
}

function printStandings(players: Player[]): void {
  for (let i = players.length - 1; i >= 0; i--) {
    console.log(players[i].name + ": " + players[i].score);
  }
  console.log("");
}

function game(): void {
  const players: Player[] = [
    { name: "human", score: 0, turnTotal: 0 },
    { name: "computer", score: 0, turnTotal: 0 },
  ];
  let current = 0;
  let winner = "";

  console.log("Welcome to Jeopardy Dice!");
  console.log("");
  while (winner == "") {
    takeTurn(players[current]);
    printStandings(players);
    if (players[current].score >= 80) {
      winner = players[current].name;
    }
    current = (current + 1) % 2;
  }
  console.log("Congratulations! " + winner + " won this round of Jeopardy Dice!");
}

// Leave main as it is.
function main(): void {
  game();
}

main();
