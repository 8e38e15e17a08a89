// Course: CSCI1300
// Author: Devraj Pillay
// Recitation: 201
// Problem: 3

import { readLine, rollDie } from "./course.js";

// welcome the player
// while nobody has 80
//     if its the players turn let them roll till they stop or the turn ends
//     else computer rolls till it has 10 or the turn ends
//     add points, show score, switch turn
// say who won

/**
 * Algorithm: 2 or 5 gives 0, 4 gives 15, anything else gets added
 * Inputs: total (turn total so far), roll (the die)
 * Prints: nothing
 * Returns: new turn total
 */
function updateTotal(total: number, roll: number): number {
    if (roll == 2 || roll == 5) {
        return 0;
    }
    else if (roll == 4) {
        return 15;
    }
    else {
        return total + roll;
    }
}

/**
 * Algorithm: player rolls while they say yes and the turn isnt over
 * Inputs: none
 * Prints: prompts, rolls, totals
 * Returns: points for the turn
 */
function playerTurn(): number {
    let total = 0;
    let turnOver = false;
    console.log("It is now human's turn\n");
    console.log("Do you want to roll a dice (Y/N)?:");
    while (turnOver == false) {
        let input = readLine();
        if (input == "Y" || input == "y") {
            let roll = rollDie();
            total = updateTotal(total, roll);
            console.log("You rolled a " + roll);
            console.log("Your turn total is " + total);
            if (roll == 2 || roll == 4 || roll == 5) {
                turnOver = true; //these end the turn
            }
            else {
                console.log("Do you want to roll again (Y/N)?:");
            }
        }
        else {
            turnOver = true;
        }
    }
    return total;
}

/**
 * Algorithm: computer rolls while under 10 and the turn isnt over
 * Inputs: none
 * Prints: rolls, totals
 * Returns: points for the turn
 */
function compTurn(): number {
    let total = 0;
    let turnOver = false;
    console.log("It is now computer's turn\n");
    while (turnOver == false) {
        let roll = rollDie();
        total = updateTotal(total, roll);
        console.log("Computer rolled a " + roll);
        console.log("Computer turn total is " + total);
        if (roll == 2 || roll == 5 || total >= 10) {
            turnOver = true;
        }
    }
    return total;
}

/**
 * Algorithm: prints the score
 * Inputs: player score, comp score
 * Prints: the two scores
 * Returns: void
 */
function showScore(player: number, comp: number): void {
    console.log("computer: " + comp);
    console.log("human: " + player + "\n");
}

/**
 * Algorithm: switches between player and computer until one gets 80
 * Inputs: none
 * Prints: welcome and winner
 * Returns: void
 */
function game(): void {
    console.log("Welcome to Jeopardy Dice!\n");
    let playerScore = 0;
    let compScore = 0;
    let isPlayerTurn = true;

    while (playerScore < 80 && compScore < 80) {
        if (isPlayerTurn) {
            playerScore = playerScore + playerTurn();
        }
        else {
            compScore = compScore + compTurn();
        }
        showScore(playerScore, compScore);
        isPlayerTurn = !isPlayerTurn; //switch
    }

    //find winner
    let winner = "computer";
    if (playerScore > compScore) {
        winner = "human";
    }
    console.log("Congratulations! " + winner + " won this round of Jeopardy Dice!");
}

// Leave main as it is.
function main(): void {
  game();
}

main();
