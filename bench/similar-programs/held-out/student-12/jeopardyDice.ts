// Course: CSCI 1300
// Author: Emeka Thorvaldsen
// Recitation: 301
// Problem: jeopardyDice

import { readLine, rollDie } from "./course.js";

// 1. keep the scores in an array, 0 is the human and 1 is the computer
// 2. play a turn for whoever is up (one function does both)
// 3. add it on and print the array
// 4. end when that player has 80
// 5. otherwise move to the next player

const NAMES = ["human", "computer"];

/**
 * Algorithm: the computer compares with 10, the human gets asked
 * Inputs: isHuman, subtotal so far, firstRoll is true before any roll
 * Prints: the question for the human
 * Returns: true to roll
 */
function shouldRoll(isHuman: boolean, subtotal: number, firstRoll: boolean): boolean {
    if (!isHuman) {
        return subtotal < 10;
    }
    if (firstRoll) {
        console.log("Do you want to roll a dice (Y/N)?:");
    } else {
        console.log("Do you want to roll again (Y/N)?:");
    }
    const reply = readLine().trim();
    return reply === "y" || reply === "Y";
}

/**
 * Algorithm: roll while shouldRoll says so, leave early on 2 4 5
 * Inputs: isHuman, false for the computer
 * Prints: rolls and subtotals
 * Returns: what the turn was worth
 */
function playTurn(isHuman: boolean): number {
    let subtotal = 0;
    let firstRoll = true;

    while (shouldRoll(isHuman, subtotal, firstRoll)) {
        firstRoll = false;
        const value = rollDie();
        const bust = value === 2 || value === 5;
        const lucky = value === 4;

        subtotal += value;
        // these overwrite the adding
        if (bust) subtotal = 0;
        if (lucky) subtotal = 15;

        if (isHuman) {
            console.log(`You rolled a ${value}`);
            console.log(`Your turn total is ${subtotal}`);
        } else {
            console.log(`Computer rolled a ${value}`);
            console.log(`Computer turn total is ${subtotal}`);
        }

        if (bust || lucky) break;
    }
    return subtotal;
}

/**
 * Algorithm: go through the array backwards so the computer is first
 * Inputs: scores, the array
 * Prints: both scores
 * Returns: nothing
 */
function printBoard(scores: number[]): void {
    for (let i = scores.length - 1; i >= 0; i--) {
        console.log(`${NAMES[i]}: ${scores[i]}`);
    }
    console.log("");
}

/**
 * Algorithm: rotate through the players until one has 80
 * Inputs: none
 * Prints: welcome, who is up, who won
 * Returns: nothing
 */
function game(): void {
    const scores = [0, 0];
    let up = 0;

    console.log("Welcome to Jeopardy Dice!");
    console.log("");

    while (true) {
        console.log(`It is now ${NAMES[up]}'s turn`);
        console.log("");
        scores[up] += playTurn(up === 0);
        printBoard(scores);

        if (scores[up] >= 80) {
            console.log(`Congratulations! ${NAMES[up]} won this round of Jeopardy Dice!`);
            return;
        }
        // next player
        up = (up + 1) % 2;
    }
}

// Leave main as it is.
function main(): void {
    game();
}

main();
