// Course: CSCI 1300
// Author: Ilse Marchetti-Okoro
// Recitation: 303
// Problem: jeopardyDice

import { readLine, rollDie } from "./course.js";

// 1. Say hello and start a round at 0 - 0.
// 2. In a round the human builds up a pot, one roll per call.
// 3. If that didn't win, the computer builds up a pot.
// 4. If that didn't win either, play another round with the new scores.
// 5. The winner's name comes back up and gets printed.

/**
 * Algorithm: Print a line with a gap under it.
 * Inputs: text, the line
 * Prints: text and a blank line
 * Returns: nothing
 */
function say(text: string): void {
  console.log(text + "\n");
}

/**
 * Algorithm: Odd one out is 4, busts are 2 and 5, the rest add on.
 * Inputs: pot so far, pips on the die
 * Prints: nothing
 * Returns: the next pot
 */
function nextPot(pot: number, pips: number): number {
  // 2 and 5 both leave 2 when divided by 3
  return pips === 4 ? 15 : pips % 3 === 2 ? 0 : pot + pips;
}

/**
 * Algorithm: Ask, roll once, and call myself again if the turn is still going.
 * Inputs: pot so far, wording for the question
 * Prints: question, roll, pot
 * Returns: the final pot
 */
function humanRolls(pot: number, wording: string): number {
  console.log(`Do you want to roll ${wording} (Y/N)?:`);
  if (readLine().toLowerCase() !== "y") return pot;

  const pips = rollDie();
  const after = nextPot(pot, pips);
  console.log(`You rolled a ${pips}\nYour turn total is ${after}`);

  if (pips === 4 || after === 0) return after;
  return humanRolls(after, "again");
}

/**
 * Algorithm: Roll once, and call myself again if the pot is 1 to 9.
 * Inputs: pot so far
 * Prints: roll, pot
 * Returns: the final pot
 */
function robotRolls(pot: number): number {
  const pips = rollDie();
  const after = nextPot(pot, pips);
  console.log(`Computer rolled a ${pips}\nComputer turn total is ${after}`);

  if (after > 0 && after < 10) return robotRolls(after);
  return after;
}

/**
 * Algorithm: One turn each, then another round if needed.
 * Inputs: me and robot, the scores
 * Prints: headings and scores
 * Returns: the winner's name
 */
function round(me: number, robot: number): string {
  say("It is now human's turn");
  me += humanRolls(0, "a dice");
  say(`computer: ${robot}\nhuman: ${me}`);
  if (me >= 80) return "human";

  say("It is now computer's turn");
  robot += robotRolls(0);
  say(`computer: ${robot}\nhuman: ${me}`);
  if (robot >= 80) return "computer";

  return round(me, robot);
}

/**
 * Algorithm: Kick off the first round.
 * Inputs: none
 * Prints: hello and goodbye
 * Returns: nothing
 */
function game(): void {
  say("Welcome to Jeopardy Dice!");
  const champion = round(0, 0); // the whole game happens in here
  console.log(`Congratulations! ${champion} won this round of Jeopardy Dice!`);
}

// Leave main as it is.
function main(): void {
  game();
}

main();
