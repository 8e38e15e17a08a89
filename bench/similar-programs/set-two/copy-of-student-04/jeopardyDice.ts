// Course: CSCI 1300
// Author: Selin Marchetti
// Recitation: 105
// Problem: Jeopardy Dice

import { readLine, rollDie } from './course.js';

/* Each side plays in order, and we look for a winner after every turn. */

const TARGET: number = 80;

// Displays the standings.
function displayStandings(playerTotal: number, opponentTotal: number): void {
    console.log(`computer: ${opponentTotal}`);
    console.log(`human: ${playerTotal}`);
    console.log();
}

// Controls the match.
function game() {
    let opponentTotal: number = 0;
    let playerTotal: number = 0;
    let roundNumber: number = 1;

    console.log('Welcome to Jeopardy Dice!');
    console.log();

    for (;;) {
        playerTotal = playerTotal + takePlayerTurn();
        displayStandings(playerTotal, opponentTotal);

        if (TARGET <= playerTotal) {
            console.log('Congradulations! human won this round of Jeopardy Dice!');
            return;
        }

        opponentTotal = opponentTotal + takeOpponentTurn();
        displayStandings(playerTotal, opponentTotal);

        if (TARGET <= opponentTotal) {
            console.log('Congradulations! computer won this round of Jeopardy Dice!');
            return;
        }

        roundNumber++;
    }
}

// The opponent holds once it has more than nine.
function takeOpponentTurn() {
    let running: number = 0;
    let previous: number = 0;

    console.log(`It is now computer's turn`);
    console.log();

    while (running <= 9) {
        const outcome: number = rollDie();
        previous = outcome;
        console.log(`Computer rolled a ${outcome}`);

        if (outcome === 4) {
            running = 15;
            console.log(`Computer turn total is ${running}`);
        } else if (outcome === 6 || outcome === 3 || outcome === 1) {
            running = running + outcome;
            console.log(`Computer turn total is ${running}`);
        } else if (outcome === 5 || outcome === 2) {
            running = 0;
            console.log(`Computer turn total is ${running}`);
            break;
        }
    }

    return running;
}

// The player decides when to hold.
function takePlayerTurn() {
    let running: number = 0;
    let previous: number = 0;

    console.log(`It is now human's turn`);
    console.log();
    console.log('Do you want to roll a dice (Y/N)?:');

    for (;;) {
        const decision: string = readLine();
        if (decision === 'N' || decision === 'n') break;

        const outcome: number = rollDie();
        previous = outcome;
        console.log(`You rolled a ${outcome}`);

        if (outcome === 4) {
            running = 15;
            console.log(`Your turn total is ${running}`);
            break;
        } else if (outcome === 6 || outcome === 3 || outcome === 1) {
            running = running + outcome;
            console.log(`Your turn total is ${running}`);
            console.log('Do you want to roll again (Y/N)?:');
        } else if (outcome === 5 || outcome === 2) {
            running = 0;
            console.log(`Your turn total is ${running}`);
            break;
        }
    }

    return running;
}

// Leave main as it is.
function main(): void {
  game();
}

main();
