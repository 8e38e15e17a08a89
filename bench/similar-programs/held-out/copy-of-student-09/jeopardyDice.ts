// Course: CSCI 1300
// Author: Odalys Fenwick
// Recitation: 302
// Problem: 3

import { readLine, rollDie } from './course.js';

//start game
//player rolls
//ai rolls
//repeat until 80 points
//show winner

/**
 * Algorithm: prints with a newline
 * Inputs: msg
 * Prints: msg
 * Returns: void
 */
function printMsg(msg: string): void {
    console.log(msg + '\n');
}

/**
 * Algorithm: does the dice rules
 * Inputs: sum, die
 * Prints: none
 * Returns: updated sum
 */
function updateSum(sum: number, die: number): number {
    return die === 4 ? 15
        : die % 3 === 2 ? 0
        : sum + die;
}

/**
 * Algorithm: players turn
 * Inputs: sum, str
 * Prints: what the player got
 * Returns: points
 */
function playerMove(sum: number, str: string): number {
    console.log(`Do you want to roll ${str} (Y/N)?:`);
    if (readLine().toLowerCase() !== 'y')
        return sum;
    const die = rollDie();
    const newSum = updateSum(sum, die);
    console.log(`You rolled a ${die}\nYour turn total is ${newSum}`);
    //turn over
    if (die === 4 || newSum === 0)
        return newSum;
    return playerMove(newSum, 'again');
}

/**
 * Algorithm: ai turn
 * Inputs: sum
 * Prints: what the ai got
 * Returns: points
 */
function aiMove(sum: number): number {
    const die = rollDie();
    const newSum = updateSum(sum, die);
    console.log(`Computer rolled a ${die}\nComputer turn total is ${newSum}`);
    if (newSum > 0 && newSum < 10)
        return aiMove(newSum);
    return newSum;
}

/**
 * Algorithm: does both turns
 * Inputs: pScore, aiScore
 * Prints: score
 * Returns: who won
 */
function play(pScore: number, aiScore: number): string {
    //player
    printMsg("It is now human's turn");
    pScore += playerMove(0, 'a dice');
    printMsg(`computer: ${aiScore}\nhuman: ${pScore}`);
    if (pScore >= 80)
        return 'human';
    //ai
    printMsg("It is now computer's turn");
    aiScore += aiMove(0);
    printMsg(`computer: ${aiScore}\nhuman: ${pScore}`);
    if (aiScore >= 80)
        return 'computer';
    return play(pScore, aiScore);
}

/**
 * Algorithm: runs the game
 * Inputs: none
 * Prints: first and last line
 * Returns: void
 */
function game(): void {
    printMsg('Welcome to Jeopardy Dice!');
    const won = play(0, 0);
    console.log(`Congratulations! ${won} won this round of Jeopardy Dice!`);
}

// Leave main as it is.
function main(): void {
    game();
}

main();
