// Jeopardy Dice, the third problem of project 1.
// Written by Samuel Adeyemi for CSCI 1300, Thursday recitation with Jo.
import * as readline from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { rollDie } from "./course";

const rl = readline.createInterface({ input: process.stdin });
const lines = rl[Symbol.asyncIterator]();

// Given a turn total and a face, works out what the rules make of them and
// yields the new total, silently.
function scored(total: number, face: number): number {
  // One entry per face; the first is padding.
  return [0, total + 1, 0, total + 3, 15, 0, total + 6][face];
}

// Needs no arguments. Questions the player and rolls until they hold or the die
// stops them, narrating each roll on screen, and yields the points earned.
async function person(): Promise<number> {
  let total = 0;
  console.log("Do you want to roll a dice (Y/N)?:");
  while (true) {
    const { value, done } = await lines.next();
    if (done || value.toLowerCase() === "n") return total;
    const face = rollDie();
    await sleep(300); // a little suspense
    total = scored(total, face);
    console.log(`You rolled a ${face}\nYour turn total is ${total}`);
    if (face === 4 || total === 0) return total;
    console.log("Do you want to roll again (Y/N)?:");
  }
}

// Needs no arguments. Rolls for the machine until ten or a bust, narrating each
// roll on screen, and yields the points earned.
async function machine(): Promise<number> {
  let total = 0;
  do {
    // Pretend to think, so that the turn can be read.
    await new Promise((wake) => setTimeout(wake, 900));
    const face = rollDie();
    total = scored(total, face);
    console.log(`Computer rolled a ${face}\nComputer turn total is ${total}`);
  } while (total !== 0 && total <= 10);
  return total;
}

// Given the pair of scores, writes them out with the computer's on top. There is no result.
function standings(scores: number[]): void {
  console.log(`computer: ${scores[1]}\nhuman: ${scores[0]}\n`);
}

// Takes nothing and returns nothing. The game begins by printing a welcome.
// The human goes first and is asked before every roll: ones, threes and sixes
// accumulate, twos and fives forfeit the turn, and a four ends it at fifteen.
// Next the points are banked and the standings shown. Then the computer does
// the same, holding at ten. The two alternate until one has banked eighty,
// and at last that side is congratulated.
async function game(): Promise<void> {
  const names = ["human", "computer"];
  const turns = [person, machine];
  const scores = [0, 0];
  console.log("Welcome to Jeopardy Dice!\n");
  // The index flips between 0 and 1.
  for (let i = 0; ; i = 1 - i) {
    console.log(`It is now ${names[i]}'s turn\n`);
    scores[i] += await turns[i]();
    standings(scores);
    if (scores[i] >= 80) {
      console.log(`Congratulations! ${names[i]} won this round of Jeopardy Dice!`);
      return;
    }
  }
}

async function main() {
  await game();
}

(async () => {
  await main();
  rl.close();
})();
