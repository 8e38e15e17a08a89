// Course: CSCI 1300
// Author: Imani Westergaard
// Recitation: 304
// Problem: jeopardy dice

import { readLine, rollDie } from './course.js';

// I go, then the pc goes, show points in between, stop at 80

// pc plays, gives back its updated points
function pcPlays(pcPoints: number) {
    let active: boolean = true;
    let gained: number = 0;
    console.log('It is now computer\'s turn');
    console.log('');
    while (active && gained <= 10) {
        const side: number = rollDie();
        if (side === 1 || side === 3 || side === 6) {
            gained += side;
        }
        else if (side === 2 || side === 5) {
            gained = 0;
            active = false;
        }
        else { // its a 4
            gained = 15;
            active = false;
        }
        console.log('Computer rolled a ' + side);
        console.log('Computer turn total is ' + gained);
    }
    return pcPoints + gained;
}

// I play, gives back my updated points
function mePlays(myPoints: number) {
    let gained: number = 0;
    console.log('It is now human\'s turn');
    console.log('');
    console.log('Do you want to roll a dice (Y/N)?:');
    let yn: string = readLine();
    while (yn === 'Y' || yn === 'y') {
        const side: number = rollDie();
        if (side === 1 || side === 3 || side === 6) {
            gained += side;
        }
        else if (side === 2 || side === 5) {
            gained = 0;
            yn = 'N';
        }
        else { // its a 4
            gained = 15;
            yn = 'N';
        }
        console.log('You rolled a ' + side);
        console.log('Your turn total is ' + gained);
        if (yn !== 'N') {
            console.log('Do you want to roll again (Y/N)?:');
            yn = readLine();
        }
    }
    return myPoints + gained;
}

/**
 * Algorithm: loops until champ is filled in
 * Inputs: -
 * Prints: start and end messages
 * Returns: -
 */
function game(): void {
    let champ: string = '';
    let myPoints: number = 0;
    let pcPoints: number = 0;
    console.log('Welcome to Jeopardy Dice!');
    console.log('');
    while (champ === '') {
        myPoints = mePlays(myPoints);
        scoreboard(myPoints, pcPoints);
        if (myPoints >= 80) {
            champ = 'human';
        }
        else {
            pcPoints = pcPlays(pcPoints);
            scoreboard(myPoints, pcPoints);
            if (pcPoints >= 80) champ = 'computer';
        }
    }
    console.log(`Congratulations! ${champ} won this round of Jeopardy Dice!`);
}

function scoreboard(myPoints: number, pcPoints: number) {
    console.log('computer: ' + pcPoints);
    console.log('human: ' + myPoints);
    console.log('');
}

// Leave main as it is.
function main(): void {
  game();
}

main();
