// Course: CSCI1300
// Author: Devraj Holloway
// Recitation: 201
// Problem: 3

import { readLine, rollDie } from "./course.js";

// 1 welcome
// 2 see whos turn it is and play that turn
// 3 add points and show score
// 4 if somebody has 80 game is over, otherwise switch and go to 2

/**
 * Algorithm: asks, rolls, checks the roll, repeats
 * Inputs: none
 * Prints: players turn
 * Returns: points
 */
function playerGo(): number {
    let points = 0;
    let going = true;
    console.log("Do you want to roll a dice (Y/N)?:");
    while (going == true) {
        let input = readLine();
        if (input == "n" || input == "N") {
            going = false;
        }
        else {
            let dice = rollDie();
            if (dice == 1 || dice == 3 || dice == 6) {
                points = points + dice;
            }
            if (dice == 2 || dice == 5) {
                points = 0;
                going = false;
            }
            if (dice == 4) {
                points = 15;
                going = false;
            }
            console.log("You rolled a " + dice);
            console.log("Your turn total is " + points);
            //only ask if turn isnt over
            if (going == true) {
                console.log("Do you want to roll again (Y/N)?:");
            }
        }
    }
    return points;
}

/**
 * Algorithm: same as player but stops at 10
 * Inputs: none
 * Prints: cpu turn
 * Returns: points
 */
function cpuGo(): number {
    let points = 0;
    let going = true;
    while (going == true) {
        let dice = rollDie();
        if (dice == 1 || dice == 3 || dice == 6) {
            points = points + dice;
        }
        if (dice == 2 || dice == 5) {
            points = 0;
            going = false;
        }
        if (dice == 4) {
            points = 15;
        }
        console.log("Computer rolled a " + dice);
        console.log("Computer turn total is " + points);
        if (points >= 10) {
            going = false;
        }
    }
    return points;
}

/**
 * Algorithm: prints winner
 * Inputs: who won
 * Prints: congrats
 * Returns: void
 */
function winner(who: string): void {
    console.log("Congratulations! " + who + " won this round of Jeopardy Dice!");
}

/**
 * Algorithm: runs turns till 80
 * Inputs: none
 * Prints: whos turn and scores
 * Returns: void
 */
function game(): void {
    console.log("Welcome to Jeopardy Dice!");
    console.log();
    let player = 0;
    let cpu = 0;
    let turn = 1; //1 is human 2 is cpu
    let gameOver = false;
    while (gameOver == false) {
        if (turn == 1) {
            console.log("It is now human's turn");
            console.log();
            player = player + playerGo();
            turn = 2;
        }
        else {
            console.log("It is now computer's turn");
            console.log();
            cpu = cpu + cpuGo();
            turn = 1;
        }
        console.log("computer: " + cpu);
        console.log("human: " + player);
        console.log();
        if (player >= 80) {
            winner("human");
            gameOver = true;
        }
        if (cpu >= 80) {
            winner("computer");
            gameOver = true;
        }
    }
}

// Leave main as it is.
function main(): void {
  game();
}

main();
