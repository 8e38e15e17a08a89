// Course: CSCI 1300
// Author: Devin Okafor
// Recitation: 207
// Problem: jeopardyDice

import { readLine, rollDie } from './course.js';

// say hi, then the two sides go back and forth
// after each go show the points
// first to 80 wins

const GOAL = 80;
const BOT_STOP = 10;
const FOUR_PRIZE = 15;

// yes or no
function saidYes(msg: string): boolean
{
    console.log(msg);
    const typed: string = readLine();
    return typed.toUpperCase() === 'Y';
}

// these numbers make you stop
function mustStop(face: number): boolean
{
    return face === 2 || face === 4 || face === 5;
}

// scoring
function newPoints(face: number, pot: number): number
{
    switch (face)
    {
        case 2: case 5: return 0;
        case 4: return FOUR_PRIZE;
        default: return pot + face;
    }
}

// the person goes
function personGoes(): number
{
    let pot: number = 0;
    let again: boolean = saidYes('Do you want to roll a dice (Y/N)?:');
    while (again)
    {
        const face: number = rollDie();
        pot = newPoints(face, pot);

        console.log(`You rolled a ${face}`);
        console.log(`Your turn total is ${pot}`);
        if (mustStop(face))
        {
            again = false;
        }
        else
        {
            again = saidYes('Do you want to roll again (Y/N)?:');
        }
    }
    return pot;
}

// the bot goes
function botGoes(): number
{
    let pot: number = 0;
    let face: number;
    do
    {
        face = rollDie();
        pot = newPoints(face, pot);

        console.log(`Computer rolled a ${face}`);
        console.log(`Computer turn total is ${pot}`);
    }
    while (!mustStop(face) && pot < BOT_STOP);
    return pot;
}

function showBoard(personPts: number, botPts: number): void
{
    console.log(`computer: ${botPts}`);
    console.log(`human: ${personPts}`);
    console.log('');
}

/**
 * Algorithm: goes back and forth until somebody hits the goal
 * Inputs: n/a
 * Prints: the whole game
 * Returns: n/a
 */
function game(): void
{
    let personPts: number = 0;
    let botPts: number = 0;
    let whoseGo: string = 'human';
    let ended: boolean = false;
    console.log('Welcome to Jeopardy Dice!');
    console.log('');
    while (!ended)
    {
        console.log(`It is now ${whoseGo}'s turn`);
        console.log('');
        if (whoseGo === 'human')
        {
            personPts += personGoes();
        }
        else
        {
            botPts += botGoes();
        }

        showBoard(personPts, botPts);
        if (personPts >= GOAL || botPts >= GOAL)
        {
            ended = true;
        }
        else if (whoseGo === 'human') // swap
        {
            whoseGo = 'computer';
        }
        else
        {
            whoseGo = 'human';
        }
    }
    console.log(`Congratulations! ${whoseGo} won this round of Jeopardy Dice!`);
}

// Leave main as it is.
function main(): void {
  game();
}

main();
