// Course: CS 1300
// Author: Student Two
// Recitation: 104
// Problem: jeopardyDice

import { readLine, rollDie } from "./course.js";

const WINNING_SCORE = 80;
const COMPUTER_HOLD = 10;
const JACKPOT = 15;

function updateTotal(turnTotal: number, roll: number): number {
    switch (roll) {
        case 2:
        case 5:
            turnTotal = 0;
            break;
        case 4:
            turnTotal = JACKPOT;
            break;
        default:
            turnTotal += roll;
    }
    return turnTotal;
}

function endsTurn(roll: number): boolean {
    return roll === 2 || roll === 4 || roll === 5;
}

function wantsToRoll(firstRoll: boolean): boolean {
    if (firstRoll) {
        console.log("Do you want to roll a dice (Y/N)?:");
    } else {
        console.log("Do you want to roll again (Y/N)?:");
    }
    const choice: string = readLine();
    return choice.toUpperCase() === "Y";
}

function playHuman(): number {
    let points: number = 0;
    let first: boolean = true;
    while (wantsToRoll(first)) {
        first = false;
        const roll: number = rollDie();
        points = updateTotal(points, roll);
        console.log(`You rolled a ${roll}`);
        console.log(`Your turn total is ${points}`);
        if (endsTurn(roll)) {
            break;
        }
    }
    return points;
}

function playComputer(): number {
    let cpuPoints: number = 0;
    let die: number;
    do {
        die = rollDie();
        cpuPoints = updateTotal(cpuPoints, die);
        console.log(`Computer rolled a ${die}`);
        console.log(`Computer turn total is ${cpuPoints}`);
    } while (cpuPoints < COMPUTER_HOLD && !endsTurn(die));
    return cpuPoints;
}

function showScores(human: number, computer: number): void {
    console.log(`computer: ${computer}`);
    console.log(`human: ${human}\n`);
}

function game(): void {
    let human: number = 0;
    let computer: number = 0;
    let player: string = "human";

    console.log("Welcome to Jeopardy Dice!\n");
    while (true) {
        console.log(`It is now ${player}'s turn\n`);
        if (player === "human") {
            human += playHuman();
        } else {
            computer += playComputer();
        }
        showScores(human, computer);

        if (human >= WINNING_SCORE || computer >= WINNING_SCORE) {
            break;
        }
        player = player === "human" ? "computer" : "human";
    }
    console.log(`Congratulations! ${player} won this round of Jeopardy Dice!`);
}

// Leave main as it is.
function main(): void {
    game();
}

main();
