// Course: CSCI 1300
// Author: Student Five
// Recitation: 208
// Problem: jeopardyDice

import * as readline from 'node:readline';
import { rollDie } from './course.js';

type Outcome = { total: number; over: boolean };

// wraps question() in a promise so that I can await it
function ask(rl: readline.Interface, text: string): Promise<string> {
  return new Promise((resolve) => {
    rl.question(text + '\n', (answer) => {
      resolve(answer.trim().toLowerCase());
    });
  });
}

function rollOnce(total: number, who: string, whose: string): Outcome {
  const value = rollDie();
  let outcome: Outcome = { total: total + value, over: false };
  if (value === 2 || value === 5) outcome = { total: 0, over: true };
  if (value === 4) outcome = { total: 15, over: true };

  console.log(`${who} rolled a ${value}`);
  console.log(`${whose} turn total is ${outcome.total}`);
  return outcome;
}

async function humanTurn(rl: readline.Interface): Promise<number> {
  console.log("It is now human's turn\n");
  let total = 0;
  let reply = await ask(rl, 'Do you want to roll a dice (Y/N)?:');

  while (reply === 'y') {
    const result = rollOnce(total, 'You', 'Your');
    total = result.total;
    if (result.over) break;
    reply = await ask(rl, 'Do you want to roll again (Y/N)?:');
  }
  return total;
}

function computerTurn(soFar: number): number {
  const next = rollOnce(soFar, 'Computer', 'Computer');
  if (next.over || next.total >= 10) {
    return next.total;
  }
  return computerTurn(next.total);
}

function showScores(human: number, computer: number): void {
  console.log(`computer: ${computer}\nhuman: ${human}\n`);
}

async function game(): Promise<void> {
  const rl = readline.createInterface({ input: process.stdin, output: process.stdout });
  let human = 0;
  let computer = 0;
  console.log('Welcome to Jeopardy Dice!\n');

  while (computer < 80) {
    human += await humanTurn(rl);
    showScores(human, computer);
    if (human >= 80) break;

    console.log("It is now computer's turn\n");
    computer += computerTurn(0);
    showScores(human, computer);
  }

  const champion = human > computer ? 'human' : 'computer';
  console.log(`Congratulations! ${champion} won this round of Jeopardy Dice!`);
  rl.close();
}

// Leave main as it is.
function main(): void {
  game();
}

main();
