// Course: CS 1300
// Author: Anjali Voskuijlen
// Recitation: 108
// Problem: Problem 3, Jeopardy Dice

import { readLine, rollDie } from "./course.js";

/*
 * Step 1: Print the welcome message.
 * Step 2: Play the turn of whoever is next, which gives their new score.
 * Step 3: Display both scores and look for a winner.
 * Step 4: When there is a winner, congratulate them.
 */

function calculateTurnTotal(dieValue: number, turnTotal: number): number {
    switch (dieValue) {
        case 2:
        case 5:
            turnTotal = 0;
            break;
        case 4:
            turnTotal = 15;
            break;
        default:
            turnTotal += dieValue;
    }
    return turnTotal;
}

function getAnswer(isFirstRoll: boolean): string {
    if (isFirstRoll) {
        console.log("Do you want to roll a dice (Y/N)?:");
    } else {
        console.log("Do you want to roll again (Y/N)?:");
    }
    const answer: string = readLine();
    return answer.toUpperCase();
}

function playHumanTurn(score: number): number {
    let turnTotal: number = 0;
    let response: string = getAnswer(true);

    while (response === "Y") {
        const dieValue: number = rollDie();
        turnTotal = calculateTurnTotal(dieValue, turnTotal);
        console.log("You rolled a " + dieValue);
        console.log("Your turn total is " + turnTotal);

        // Only some rolls let the player continue
        if (dieValue !== 2 && dieValue !== 4 && dieValue !== 5) {
            response = getAnswer(false);
        } else {
            response = "N";
        }
    }

    return score + turnTotal;
}

function playComputerTurn(score: number): number {
    let computerTotal: number = 0;

    do {
        const computerDie: number = rollDie();
        computerTotal = calculateTurnTotal(computerDie, computerTotal);
        console.log("Computer rolled a " + computerDie);
        console.log("Computer turn total is " + computerTotal);
    } while (computerTotal > 0 && computerTotal < 10);

    return score + computerTotal;
}

function displayScores(humanScore: number, computerScore: number): void {
    console.log("computer: " + computerScore);
    console.log("human: " + humanScore + "\n");
}

function findWinner(humanScore: number, computerScore: number): string {
    if (humanScore >= 80) {
        return "human";
    }
    if (computerScore >= 80) {
        return "computer";
    }
    return "";
}

function game(): void {
    let humanScore: number = 0;
    let computerScore: number = 0;
    let isHumanTurn: boolean = true;
    let winner: string = "";

    console.log("Welcome to Jeopardy Dice!\n");

    while (winner === "") {
        if (isHumanTurn) {
            console.log("It is now human's turn\n");
            humanScore = playHumanTurn(humanScore);
        } else {
            console.log("It is now computer's turn\n");
            computerScore = playComputerTurn(computerScore);
        }

        displayScores(humanScore, computerScore);
        winner = findWinner(humanScore, computerScore);
        isHumanTurn = !isHumanTurn;
    }

    console.log("Congratulations! " + winner + " won this round of Jeopardy Dice!");
}

// Leave main as it is.
function main(): void {
    game();
}

main();
