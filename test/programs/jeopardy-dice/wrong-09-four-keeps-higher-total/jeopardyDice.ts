/**
 * @file Project 1, Problem 3 (Jeopardy Dice)
 * @author Priya Raman
 * CSCI 1300, Recitation 104
 */
import { readLine, rollDie } from "./course";

/*
 * Pseudocode
 * 1. Greet the player and set both scores to 0.
 * 2. Human's turn: ask before each roll; 1/3/6 adds, 2/5 busts, 4 gives 15.
 * 3. Bank the turn total and show the scores. Stop if the human has 80.
 * 4. Computer's turn: roll until it has 10 or the die ends the turn.
 * 5. Bank and show the scores. If the computer has under 80, go to step 2.
 * 6. Congratulate the winner.
 */
const GOAL = 80;

/**
 * Applies the scoring rules to one roll. Prints nothing.
 * @param total - turn total so far
 * @param roll - the face rolled
 * @returns the new turn total
 */
function applyRoll(total: number, roll: number): number {
  if (roll === 4) return Math.max(total, 15);
  return roll === 2 || roll === 5 ? 0 : total + roll;
}

/**
 * Asks and rolls until the human holds or the die ends the turn.
 * Takes no parameters. Prints the prompts, rolls and turn totals.
 * @returns the points to bank
 */
function humanTurn(): number {
  let total = 0;
  console.log("Do you want to roll a dice (Y/N)?:");
  // Accept either letter case.
  while (readLine().toLowerCase() === "y") {
    const roll = rollDie();
    total = applyRoll(total, roll);
    console.log(`You rolled a ${roll}`);
    console.log(`Your turn total is ${total}`);
    if ([2, 4, 5].includes(roll)) break;
    console.log("Do you want to roll again (Y/N)?:");
  }
  return total;
}

/**
 * Rolls until the computer has 10 or busts, printing each roll and total.
 * Takes no parameters.
 * @returns the points to bank
 */
function computerTurn(): number {
  let total = 0;
  do {
    const roll = rollDie();
    total = applyRoll(total, roll);
    console.log(`Computer rolled a ${roll}`);
    console.log(`Computer turn total is ${total}`);
  } while (total > 0 && total < 10); // zero can only mean a bust
  return total;
}

/**
 * Prints both scores, computer first, followed by a blank line.
 * @param computer - the computer's score
 * @param human - the human's score
 * @returns nothing
 */
function printScores(computer: number, human: number): void {
  console.log(`computer: ${computer}\nhuman: ${human}\n`);
}

/**
 * Alternates turns until a side banks 80. Takes no parameters.
 * Prints the greeting, whose turn it is and the winner.
 * @returns nothing
 */
export function game(): void {
  const score = { human: 0, computer: 0 };
  let who: "human" | "computer" = "computer";
  console.log("Welcome to Jeopardy Dice!\n");
  while (score[who] < GOAL) {
    // Swap first, so the human opens.
    who = who === "human" ? "computer" : "human";
    console.log(`It is now ${who}'s turn\n`);
    score[who] += who === "human" ? humanTurn() : computerTurn();
    printScores(score.computer, score.human);
  }
  console.log(`Congratulations! ${who} won this round of Jeopardy Dice!`);
}

function main(): void {
  game();
}

main();
