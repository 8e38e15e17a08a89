// Course: CSCI 1300
// Author: Jasper Montclair-Udo
// Recitation: 103
// Problem: jeopardy

import { readLine, rollDie } from './course.js';

/* 1 intro
   2 person plays
   3 pc plays unless person won
   4 loop until a result
   5 print result */

/**
 * Algorithm: pc rolls up to 10
 * Inputs: none
 * Prints: pc rolls
 * Returns: pts
 */
function pcPlays() {
    console.log('It is now computer\'s turn');
    console.log('');
    let pts = 0;
    let done = false;
    while (!done && pts < 10) {
        const d = rollDie();
        console.log('Computer rolled a ' + d);
        if (d === 1 || d === 3 || d === 6) {
            pts += d;
        }
        else if (d === 4) {
            pts = 15;
            done = true;
        }
        else { // bust
            pts = 0;
            done = true;
        }
        console.log('Computer turn total is ' + pts);
    }
    return pts;
}

/**
 * Algorithm: person rolls while they say y
 * Inputs: none
 * Prints: prompts and rolls
 * Returns: pts
 */
function personPlays() {
    console.log('It is now human\'s turn');
    console.log('');
    let pts = 0;
    let done = false;
    console.log('Do you want to roll a dice (Y/N)?:');
    let yn = readLine();
    while (!done && (yn === 'Y' || yn === 'y')) {
        const d = rollDie();
        console.log('You rolled a ' + d);
        if (d === 1 || d === 3 || d === 6) {
            pts += d;
        }
        else if (d === 4) {
            pts = 15;
            done = true;
        }
        else { // bust
            pts = 0;
            done = true;
        }
        console.log('Your turn total is ' + pts);
        if (!done) {
            console.log('Do you want to roll again (Y/N)?:');
            yn = readLine();
        }
    }
    return pts;
}

/**
 * Algorithm: compare to 80
 * Inputs: p1, p2
 * Prints: none
 * Returns: result
 */
function getResult(p1: number, p2: number) {
    if (p1 >= 80) { return 'human'; }
    else if (p2 >= 80) { return 'computer'; }
    else { return 'none'; }
}

/**
 * Algorithm: log the intro
 * Inputs: none
 * Prints: intro
 * Returns: none
 */
function intro() {
    console.log('Welcome to Jeopardy Dice!');
    console.log('');
}

/**
 * Algorithm: log the board
 * Inputs: p1, p2
 * Prints: board
 * Returns: none
 */
function board(p1: number, p2: number) {
    console.log('computer: ' + p2);
    console.log('human: ' + p1);
    console.log('');
}

/**
 * Algorithm: main loop
 * Inputs: none
 * Prints: result
 * Returns: none
 */
function game(): void {
    let p1 = 0;
    let p2 = 0;
    let result = 'none';
    intro();
    while (result === 'none') { // no one at 80
        const gain1 = personPlays();
        p1 = p1 + gain1;
        board(p1, p2);
        result = getResult(p1, p2);
        if (result === 'none') {
            const gain2 = pcPlays();
            p2 = p2 + gain2;
            board(p1, p2);
            result = getResult(p1, p2);
        }
    }
    console.log('Congratulations! ' + result + ' won this round of Jeopardy Dice!');
}

// Leave main as it is.
function main(): void {
    game();
}

main();
