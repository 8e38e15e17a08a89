// Course: CSCI 1300
// Author: Linnea Castellanos-Pike
// Recitation: 304
// Problem: Part Three

import { readLine, rollDie } from "./course.js";

// A. Everyone begins with no points.
// B. The current contestant rolls.
// C. Their points are saved and displayed.
// D. They win at 80, or the other contestant goes.

let contestants: string[] = ['human', 'computer'];

/**
 * Algorithm: Lists the points.
 * Inputs: points holds both totals.
 * Prints: The totals.
 * Returns: No return.
 */
function listPoints(points: Array<number>): void {
  for (let c: number = points.length - 1; c >= 0; c--) {
    console.log(`${contestants[c]}: ${points[c]}`);
  }
  console.log('');
}

/**
 * Algorithm: Does all the rolling for a contestant.
 * Inputs: person says if it is the user.
 * Prints: The dice.
 * Returns: The running amount.
 */
function doRolls(person: boolean): number {
  let running: number = 0;
  let start: boolean = true;
  while (keepGoing(person, running, start)) {
    start = false;
    let dice: number = rollDie();
    let gotZero: boolean = dice === 2 || dice === 5;
    let gotFour: boolean = dice === 4;
    running = running + dice;
    if (gotZero) {
      running = 0;
    }
    if (gotFour) {
      running = 15;
    }
    if (person) {
      console.log(`You rolled a ${dice}`);
      console.log(`Your turn total is ${running}`);
    } else {
      console.log(`Computer rolled a ${dice}`);
      console.log(`Computer turn total is ${running}`);
    }
    // Special numbers finish the turn.
    if (gotZero || gotFour) {
      break;
    }
  }
  return running;
}

/**
 * Algorithm: Decides if there is another roll.
 * Inputs: person, running and start describe the turn.
 * Prints: A prompt.
 * Returns: True or false.
 */
function keepGoing(person: boolean, running: number, start: boolean): boolean {
  if (!person) {
    return running < 10;
  }
  if (start) {
    console.log('Do you want to roll a dice (Y/N)?:');
  } else {
    console.log('Do you want to roll again (Y/N)?:');
  }
  let typed: string = readLine().trim();
  return typed === 'y' || typed === 'Y';
}

/**
 * Algorithm: Runs steps A to D.
 * Inputs: No inputs.
 * Prints: The game messages.
 * Returns: No return.
 */
function game(): void {
  let points: Array<number> = [0, 0];
  let now: number = 0;
  console.log('Welcome to Jeopardy Dice!');
  console.log('');
  while (true) {
    console.log(`It is now ${contestants[now]}'s turn`);
    console.log('');
    points[now] += doRolls(now === 0);
    listPoints(points);
    // Look for a win.
    if (points[now] >= 80) {
      console.log(`Congratulations! ${contestants[now]} won this round of Jeopardy Dice!`);
      return;
    }
    now = (now + 1) % 2;
  }
}

// Leave main as it is.
function main(): void {
  game();
}

main();
