#!/usr/bin/env node
// # Problem 2: diceSum
// - jules moreau
// - csci 1300 / recitation 112

const { log } = console;

// scales a random number to a die face
// - takes: nothing
// - logs: nothing
// - gives back: 1 to 6
const rollDie = () => 1 + Math.round(Math.random() * 5);

// rolls pairs until one adds up
// - takes: desiredSum
// - logs: the pairs and how many, or a warning
// - gives back: nothing
export const diceSum = (desiredSum: number): void => {
  if (desiredSum < 2 || desiredSum > 12) {
    log('The desired sum should be between 2 and 12');
    return;
  }
  let n = 0, a = 0, b = 0;
  // 0 + 0 never matches so we always roll once
  while (a + b !== desiredSum) {
    log(`You rolled a ${(a = rollDie())} and a ${(b = rollDie())}`);
    n++;
  }
  log(`Got a ${desiredSum} in ${n} rolls!`);
};

const main = () => {
  diceSum(9);
  diceSum(99);
};

Promise.resolve().then(main);
