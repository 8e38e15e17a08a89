/*
 * Mei Lindqvist, CS 1300 (305)
 * jeopardy dice
 */
import { rollDie } from './course.js';
import * as lines from 'node:readline/promises';

const TO_WIN: number = 80;

async function game() {
    const io = lines.createInterface({
        input: process.stdin,
        output: process.stdout
    });
    let mine: number = 0;
    let theirs: number = 0;
    console.log("Welcome to Jeopardy Dice!\n");
    while (theirs < TO_WIN) {
        mine += await playMe(io);
        report(theirs, mine);
        if (mine >= TO_WIN) {
            break;
        }
        theirs = theirs + playPc();
        report(theirs, mine);
    }
    // higher score takes it
    let best: string = mine > theirs ? "human" : "computer";
    console.log("Congratulations! " + best + " won this round of Jeopardy Dice!");
    io.close();
}

function report(pc: number, me: number) {
    console.log(`computer: ${pc}\nhuman: ${me}\n`);
}

// the pc holds at 10
function playPc() {
    console.log("It is now computer's turn\n");
    let pile: number = 0;
    while (pile <= 9) {
        let die: number = rollDie();
        pile = newPile(die, pile);
        console.log("Computer rolled a " + die);
        console.log("Computer turn total is " + pile);
        if (!isSafe(die)) {
            break;
        }
    }
    return pile;
}

async function playMe(io: lines.Interface) {
    console.log("It is now human's turn\n");
    let pile: number = 0;
    let spare = 0;
    let again: boolean = await wantsTo(io, "Do you want to roll a dice (Y/N)?:");
    while (again) {
        let die: number = rollDie();
        pile = newPile(die, pile);
        console.log(`You rolled a ${die}`);
        console.log(`Your turn total is ${pile}`);
        if (isSafe(die)) {
            again = await wantsTo(io, "Do you want to roll again (Y/N)?:");
        }
        else {
            again = false; // turn is over
        }
    }
    return pile;
}

function isSafe(die: number) {
    return [1, 3, 6].includes(die);
}

async function wantsTo(io: lines.Interface, text: string) {
    let ans: string = await io.question(text + "\n");
    return ans.trim().toLowerCase() === "y";
}

// rules
function newPile(die: number, before: number) {
    if (die === 4) { return 15; }
    if (die === 2 || die === 5) { return 0; }
    return before + die;
}

function main() {
    game();
}
main();
