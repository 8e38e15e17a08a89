// Course: CSCI 1300
// Author: Saoirse Delacroix-Mbeki
// Recitation: 107
// Problem: Jeopardy Dice

import { readLine, rollDie } from './course.js';

/*
 1. Reset the points and greet the player.
 2. Run the player's part of the round.
 3. Run the opponent's part of the round.
 4. When the points are high enough, name the winner.
*/

let opponentPoints: number = 0;
let playerPoints: number = 0;
let roundsPlayed: number = 0;

/**
 * Algorithm: Read a letter and test it.
 * Inputs: None.
 * Prints: Nothing.
 * Returns: Whether the player agreed.
 */
function playerAgrees(): boolean {
    const letter: string = readLine();

    if (letter === 'Y') {
        return true;
    }
    else if (letter === 'y') {
        return true;
    }
    else {
        return false;
    }
}

/**
 * Algorithm: Write a heading.
 * Inputs: side, who is next.
 * Prints: The heading.
 * Returns: Nothing.
 */
function writeHeading(side: string): void {
    console.log(`It is now ${side}'s turn`);
    console.log();
}

/**
 * Algorithm: Write the points.
 * Inputs: None.
 * Prints: The points.
 * Returns: Nothing.
 */
function writePoints(): void {
    console.log(`computer: ${opponentPoints}`);
    console.log(`human: ${playerPoints}`);
    console.log();
    return;
}

/**
 * Algorithm: Play rounds until there is a winner.
 * Inputs: None.
 * Prints: Everything that happens.
 * Returns: Nothing.
 */
function game(): void {
    console.log('Welcome to Jeopardy Dice!');
    console.log();

    opponentPoints = 0;
    playerPoints = 0;

    while (opponentPoints < 80 && playerPoints < 80) {
        roundsPlayed = roundsPlayed + 1;
        let playerRound: number = 0;
        let opponentRound: number = 0;

        // The player's part
        writeHeading('human');
        console.log('Do you want to roll a dice (Y/N)?:');
        let rolling: boolean = playerAgrees();

        while (rolling === true) {
            const playerDie: number = rollDie();
            const wasRolled: boolean = true;
            console.log(`You rolled a ${playerDie}`);

            if (playerDie === 4) {
                rolling = false;
                playerRound = 15;
            }
            else if (playerDie === 2) {
                rolling = false;
                playerRound = 0;
            }
            else if (playerDie === 5) {
                rolling = false;
                playerRound = 0;
            }
            else {
                playerRound = playerRound + playerDie;
            }

            console.log(`Your turn total is ${playerRound}`);

            if (rolling === true) {
                console.log('Do you want to roll again (Y/N)?:');
                rolling = playerAgrees();
            }
        }

        playerPoints = playerPoints + playerRound;
        writePoints();

        if (playerPoints >= 80) break;

        // The opponent's part
        writeHeading('computer');

        while (opponentRound <= 9) {
            const opponentDie: number = rollDie();
            console.log(`Computer rolled a ${opponentDie}`);

            if (opponentDie === 5 || opponentDie === 2) {
                opponentRound = 0;
                console.log(`Computer turn total is ${opponentRound}`);
                break;
            }
            else if (opponentDie !== 4) {
                opponentRound = opponentRound + opponentDie;
            }
            else {
                opponentRound = 15;
            }

            console.log(`Computer turn total is ${opponentRound}`);
        }

        opponentPoints = opponentPoints + opponentRound;
        writePoints();
    }

    const difference: number = playerPoints - opponentPoints;

    // Name the winner
    if (playerPoints < opponentPoints) {
        console.log('Congratulations! computer won this round of Jeopardy Dice!');
    }
    else if (opponentPoints < playerPoints) {
        console.log('Congratulations! human won this round of Jeopardy Dice!');
    }
}

// Leave main as it is.
function main(): void {
    game();
}

main();
