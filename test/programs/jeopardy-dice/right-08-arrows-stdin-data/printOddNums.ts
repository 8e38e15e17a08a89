#!/usr/bin/env node
// # Problem 1: printOddNums
// - jules moreau
// - csci 1300 / recitation 112

const log = console.log;

// steps through the odds from 1
// - takes: max (last number allowed)
// - logs: each odd number
// - gives back: nothing
const printOddNums = (max: number): void => {
  for (let odd = 1; odd <= max; odd += 2) log(odd); // += 2 skips the evens
};

const main = () => {
  printOddNums(3);
  printOddNums(20);
};

setTimeout(main, 0);
export default printOddNums;
