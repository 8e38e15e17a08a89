// Course: CS 1300
// Author: Student Four
// Recitation: 302
// Problem: jeopardyDice

import * as readline from "node:readline/promises";
import { rollDie } from "./course.js";

const GOAL = 80;

async function askYes(rl: readline.Interface, question: string): Promise<boolean> {
  const reply = await rl.question(question + '\n');
  return reply.trim().toLowerCase() === 'y';
}

function scoreRoll(roll: number, soFar: number): number {
  if (roll === 4) return 15;
  if (roll === 2 || roll === 5) return 0;
  return soFar + roll;
}

function canContinue(roll: number): boolean {
  return [1, 3, 6].includes(roll);
}

async function userTurn(rl: readline.Interface): Promise<number> {
  console.log("It is now human's turn\n");
  let subtotal = 0;
  let rolling = await askYes(rl, 'Do you want to roll a dice (Y/N)?:');
  while (rolling) {
    const roll = rollDie();
    subtotal = scoreRoll(roll, subtotal);
    console.log(`You rolled a ${roll}`);
    console.log(`Your turn total is ${subtotal}`);
    if (canContinue(roll)) {
      rolling = await askYes(rl, 'Do you want to roll again (Y/N)?:');
    } else {
      rolling = false;
    }
  }
  return subtotal;
}

function botTurn(): number {
  console.log("It is now computer's turn\n");
  let botTotal = 0;
  while (botTotal <= 9) {
    const value = rollDie();
    botTotal = scoreRoll(value, botTotal);
    console.log(`Computer rolled a ${value}`);
    console.log(`Computer turn total is ${botTotal}`);
    if (!canContinue(value)) break;
  }
  return botTotal;
}

function printBoard(bot: number, user: number): void {
  console.log(`computer: ${bot}\nhuman: ${user}\n`);
}

async function game(): Promise<void> {
  const rl = readline.createInterface({ input: process.stdin, output: process.stdout });
  let userScore = 0;
  let botScore = 0;

  console.log('Welcome to Jeopardy Dice!\n');
  while (botScore < GOAL) {
    userScore += await userTurn(rl);
    printBoard(botScore, userScore);
    if (userScore >= GOAL) break;

    botScore += botTurn();
    printBoard(botScore, userScore);
  }

  const winner = userScore > botScore ? 'human' : 'computer';
  console.log(`Congratulations! ${winner} won this round of Jeopardy Dice!`);
  rl.close();
}

// Leave main as it is.
function main(): void {
  game();
}

main();
