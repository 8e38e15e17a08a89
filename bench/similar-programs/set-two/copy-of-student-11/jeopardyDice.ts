// Course: CSCI 1300
// Author: Noelle Abara
// Recitation: 201
// Problem: Jeopardy Dice

import { readLine, rollDie } from "./course.js";

/*
  The active player either throws or passes.
  When their go is over the points are saved and the other one is active.
  80 points wins.
*/

const THROW_MSG: string[] = ["You rolled a ", "Computer rolled a "];
const SUBTOTAL_MSG: string[] = ["Your turn total is ", "Computer turn total is "];
const PLAYERS: string[] = ["human", "computer"];

// Shows the points.
function showPoints(points: Array<number>) {
  for (let p: number = 1; p >= 0; p -= 1) {
    console.log(`${PLAYERS[p]}: ${points[p]}`);
  }

  console.log();
}

/**
 * Algorithm: Play until somebody has 80.
 * Inputs: Nothing.
 * Prints: Everything that happens.
 * Returns: Nothing.
 */
function game(): void {
  const points: number[] = [0, 0];
  let subtotal: number = 0;
  let throwCount: number = 0;
  let active: number = 0;
  console.log("Welcome to Jeopardy Dice!\n");
  while (Math.max(points[0], points[1]) < 80) {
    if (throwCount === 0) console.log(`It is now ${PLAYERS[active]}'s turn\n`);

    // Throw or pass?
    let throwing: boolean = subtotal < 10;
    if (active === 0) throwing = promptPlayer(throwCount);
    let goIsOver: boolean = !throwing;

    if (throwing) {
      const pips: number = rollDie();
      throwCount++;
      subtotal = applyRules(subtotal, pips);

      console.log(THROW_MSG[active] + pips);
      console.log(SUBTOTAL_MSG[active] + subtotal);

      goIsOver = [2, 4, 5].includes(pips);
    }
    if (goIsOver) {
      points[active] = points[active] + subtotal;
      showPoints(points);

      subtotal = 0;
      throwCount = 0;
      active = 1 - active;
    }
  }
  console.log(
    `Congratulations! ${PLAYERS[1 - active]} won this round of Jeopardy Dice!`
  );
}

// Works out the new subtotal.
function applyRules(before: number, pips: number) {
  const outcomes: number[] = [
    before + 1,
    0,
    before + 3,
    15,
    0,
    before + 6,
  ];
  return outcomes[pips - 1];
}

// Finds out if the player wants to throw.
function promptPlayer(throwCount: number) {
  if (throwCount > 0) {
    console.log("Do you want to roll again (Y/N)?:");
  } else {
    console.log("Do you want to roll a dice (Y/N)?:");
  }

  return ["Y", "y"].includes(readLine());
}

// Leave main as it is.
function main(): void {
  game();
}

main();
