// Course: CS 1300
// Author: Student Two
// Recitation: 104
// Problem: diceSum

import { rollDie } from "./course.js";

const MIN_SUM = 2;
const MAX_SUM = 12;

function diceSum(desiredSum: number): void {
    if (desiredSum >= MIN_SUM && desiredSum <= MAX_SUM) {
        let first: number;
        let second: number;
        let rolls: number = 0;
        do {
            first = rollDie();
            second = rollDie();
            console.log(`You rolled a ${first} and a ${second}`);
            rolls += 1;
        } while (first + second !== desiredSum);
        console.log(`Got a ${desiredSum} in ${rolls} rolls!`);
    } else {
        console.log(`The desired sum should be between ${MIN_SUM} and ${MAX_SUM}`);
    }
}

function main(): void {
    diceSum(7);
    diceSum(2);
}

main();
