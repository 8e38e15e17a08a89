// Course: CSCI1300
// Author: Garrick Pellworth
// Recitation: 106
// Problem: #3

import { readLine, rollDie } from './course.js';

//begin game
//you roll, then the machine rolls
//tally after each one
//first to 80 gets congratulated

/**
 * Algorithm: machine rolls by itself
 * Inputs: nope
 * Prints: its dice
 * Returns: its bank
 */
function machine()
{
    console.log('It is now computer\'s turn\n');
    let bank: number = 0;
    let spins: number = 0;
    while (10 > bank)
    {
        let face: number = rollDie();
        spins = spins + 1;
        console.log('Computer rolled a ' + face);
        if (face == 4)
        {
            console.log('Computer turn total is 15');
            return 15;
        }
        else if (face == 5 || face == 2)
        {
            console.log('Computer turn total is 0');
            return 0;
        }
        else
        {
            bank = bank + face; //normal roll
            console.log('Computer turn total is ' + bank);
        }
    }
    return bank;
}

/**
 * Algorithm: you pick when to roll
 * Inputs: nope
 * Prints: your dice
 * Returns: your bank
 */
function you()
{
    console.log('It is now human\'s turn\n');
    console.log('Do you want to roll a dice (Y/N)?:');
    let pick: string = readLine();
    let bank: number = 0;
    let last: number = 0;
    while (pick == 'Y' || pick == 'y')
    {
        let face: number = rollDie();
        last = face;
        console.log('You rolled a ' + face);
        if (face == 4)
        {
            console.log('Your turn total is 15');
            return 15;
        }
        else if (face == 5 || face == 2)
        {
            console.log('Your turn total is 0');
            return 0;
        }
        else
        {
            bank = bank + face;
            console.log('Your turn total is ' + bank);
            console.log('Do you want to roll again (Y/N)?:');
            pick = readLine(); //ask again
        }
    }
    return bank;
}

/**
 * Algorithm: shows tally
 * Inputs: mine and theirs
 * Prints: tally
 * Returns: void
 */
function tally(mine: number, theirs: number)
{
    console.log('computer: ' + theirs);
    console.log('human: ' + mine);
    console.log();
}

/**
 * Algorithm: race to 80
 * Inputs: nope
 * Prints: start and end text
 * Returns: void
 */
function game(): void
{
    console.log('Welcome to Jeopardy Dice!\n');
    let theirs: number = 0;
    let mine: number = 0;
    let roundNum: number = 0;
    while (theirs < 80 && mine < 80)
    {
        roundNum++;
        mine = mine + you();
        tally(mine, theirs);
        if (80 > mine)
        {
            theirs = theirs + machine();
            tally(mine, theirs);
        }
    }
    //the end
    if (mine < 80)
    {
        console.log('Congratulations! computer won this round of Jeopardy Dice!');
    }
    else
    {
        console.log('Congratulations! human won this round of Jeopardy Dice!');
    }
}

// Leave main as it is.
function main(): void {
  game();
}

main();
