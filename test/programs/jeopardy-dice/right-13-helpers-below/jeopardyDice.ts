// Kayla Brandt, CSCI 1300, Recitation 108, Project 1 Problem 3
// This program is a dice game against the computer. It took me forever.
import { rollDie, readLine } from "./course";

function main() {
  const started = Date.now();
  game();
  console.error("took " + (Date.now() - started) + "ms");
}

// the game
function game(): void {
  console.log("Welcome to Jeopardy Dice!");
  round(0, 0);
}

// a round
function round(me: number, pc: number): void {
  console.log("\nIt is now human's turn\n");
  me += mine(0);
  console.log(`computer: ${pc}\nhuman: ${me}`);
  // stop right away so the computer doesn't get an extra turn
  if (me >= 80) return win("human");
  console.log("\nIt is now computer's turn\n");
  pc += theirs(0);
  console.log(`computer: ${pc}\nhuman: ${me}`);
  if (pc >= 80) return win("computer");
  round(me, pc); // nobody won so go again
}

// my turn
function mine(t: number): number {
  console.log(t > 0 ? "Do you want to roll again (Y/N)?:" : "Do you want to roll a dice (Y/N)?:");
  if (readLine().toUpperCase() == "N") return t;
  const r = rollDie();
  const safe = r == 1 || r == 3 || r == 6; // these let you keep rolling
  t = safe ? t + r : r == 4 ? 15 : 0;
  console.log(`You rolled a ${r}\nYour turn total is ${t}`);
  return safe ? mine(t) : t;
}

function theirs(t: number): number {
  const r = rollDie();
  t = r == 4 ? 15 : r == 2 || r == 5 ? 0 : t + r;
  console.log(`Computer rolled a ${r}\nComputer turn total is ${t}`);
  // it stops on a bust or when it has 10
  return t == 0 || t >= 10 ? t : theirs(t);
}

function win(who: string): void {
  console.log(`\nCongratulations! ${who} won this round of Jeopardy Dice!`);
}

main();
