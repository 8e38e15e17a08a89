// Course: CSCI 1300
// Author: Yuna Takemori
// Recitation: 107
// Problem: Project 1, jeopardyDice

import { readLine, rollDie } from "./course.js";

// Plan
// - make an object for each player
// - the active player rolls as long as they decide to and the die is safe
// - bank the turn total and print the scoreboard
// - stop if the active player has 80, otherwise swap active and waiting
// - print the active player's name as the winner

interface Player {
  name: string;
  subject: string;
  possessive: string;
  score: number;
}

const SAFE_ROLLS = [1, 3, 6];

/**
 * Algorithm: the computer looks at its total, the human gets asked
 * Inputs: p: who is deciding, total: turn total so far
 * Prints: a question (human only)
 * Returns: whether to roll
 */
function decide(p: Player, total: number): boolean {
  if (p.name === "computer") return total < 10;

  // total can only be 0 here before the first roll
  const what = total === 0 ? "a dice" : "again";
  console.log(`Do you want to roll ${what} (Y/N)?:`);
  return readLine().toLowerCase() === "y";
}

/**
 * Algorithm: roll until decide says no or the roll is not safe
 * Inputs: p: whose turn it is
 * Prints: turn heading, rolls, running total
 * Returns: final turn total
 */
function takeTurn(p: Player): number {
  console.log(`It is now ${p.name}'s turn\n`);
  let total = 0;
  let safe = true;

  while (safe && decide(p, total)) {
    const die = rollDie();
    safe = SAFE_ROLLS.includes(die);
    if (safe) total += die;
    else total = die === 4 ? 15 : 0;

    console.log(`${p.subject} rolled a ${die}`);
    console.log(`${p.possessive} turn total is ${total}`);
  }
  return total;
}

/**
 * Algorithm: loop over the players
 * Inputs: players: in the order to show them
 * Prints: name and score of each, then a blank line
 * Returns: -
 */
function scoreboard(players: Player[]): void {
  for (const p of players) {
    console.log(`${p.name}: ${p.score}`);
  }
  console.log();
}

/**
 * Algorithm: give the active player a turn and swap until someone has 80
 * Inputs: -
 * Prints: welcome line and winner line
 * Returns: -
 */
function game(): void {
  const human: Player = { name: "human", subject: "You", possessive: "Your", score: 0 };
  const computer: Player = { name: "computer", subject: "Computer", possessive: "Computer", score: 0 };
  let active = human;
  let waiting = computer;

  console.log("Welcome to Jeopardy Dice!\n");
  while (true) {
    active.score += takeTurn(active);
    scoreboard([computer, human]);
    if (active.score >= 80) break;
    // swap
    [active, waiting] = [waiting, active];
  }
  console.log(`Congratulations! ${active.name} won this round of Jeopardy Dice!`);
}

// Leave main as it is.
function main(): void {
  game();
}

main();
