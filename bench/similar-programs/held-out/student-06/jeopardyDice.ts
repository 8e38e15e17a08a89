// Course: CSCI-1300
// Author: Kwabena Lindqvist
// Recitation: 101
// Problem: jeopardyDice

import { readLine, rollDie } from "./course.js";

// 1. build an object for each player
// 2. the active player rolls while their decide() says yes
// 3. bank the total, print the standings
// 4. stop if the active player has 80, otherwise swap and repeat

interface Player {
  name: string;
  subject: string;
  possessive: string;
  score: number;
  decide: (total: number) => boolean;
}

const SAFE_ROLLS = [1, 3, 6];

/**
 * Algorithm: pick the prompt, read a line
 * Inputs: total - current turn total
 * Prints: the prompt
 * Returns: whether to roll
 */
function askHuman(total: number): boolean {
  const what = total > 0 ? "again" : "a dice";
  console.log(`Do you want to roll ${what} (Y/N)?:`);
  return ["y", "Y"].includes(readLine());
}

/**
 * Algorithm: one turn, shared by both players
 * Inputs: p - the active player (score gets updated)
 * Prints: heading, rolls, totals
 * Returns: void
 */
function takeTurn(p: Player): void {
  console.log(`It is now ${p.name}'s turn\n`);
  let total = 0;
  let alive = true;
  // && short circuits, so no prompt after a 2/4/5
  while (alive && p.decide(total)) {
    const face = rollDie();
    alive = SAFE_ROLLS.includes(face);
    if (alive) {
      total += face;
    } else {
      total = face === 4 ? 15 : 0;
    }
    console.log(`${p.subject} rolled a ${face}`);
    console.log(`${p.possessive} turn total is ${total}`);
  }
  p.score += total;
}

/**
 * Algorithm: loop over the players
 * Inputs: players - in print order
 * Prints: name and score of each
 * Returns: void
 */
function standings(players: Player[]): void {
  for (const p of players) {
    console.log(`${p.name}: ${p.score}`);
  }
  console.log();
}

/**
 * Algorithm: swap players until the one who just played has 80
 * Inputs: none
 * Prints: welcome and result
 * Returns: void
 */
function game(): void {
  const players: Player[] = [
    { name: "computer", subject: "Computer", possessive: "Computer", score: 0, decide: (t) => t < 10 },
    { name: "human", subject: "You", possessive: "Your", score: 0, decide: askHuman },
  ];
  console.log("Welcome to Jeopardy Dice!\n");

  let active = 0; // flips to human straight away
  do {
    active = 1 - active;
    takeTurn(players[active]);
    standings(players);
  } while (players[active].score < 80);

  console.log(`Congratulations! ${players[active].name} won this round of Jeopardy Dice!`);
}

// Leave main as it is.
function main(): void {
  game();
}

main();
