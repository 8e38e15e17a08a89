// Maddie Kowalski one last time! CSCI 1300, recitation 301, and this is problem 3, Jeopardy Dice.
//
// Here's how the whole thing goes. First we say hello and everybody has zero. Then it's your
// turn, and I keep asking if you want to roll. A 1, 3 or 6 piles up, a 2 or 5 wipes you out,
// and a 4 gives you exactly 15 and you're done. After that your pile goes in your score and
// I show the scores. If you didn't reach 80 the computer goes next, the same way except it
// stops once it has 10. We repeat that until somebody has 80, and finally I congratulate them.
import { createInterface } from "node:readline/promises";
import { stdin as input, stdout as output } from "node:process";
import { rollDie } from "./course.js";

const keyboard = createInterface({ input, output });

// Give this a question and it prints it, waits for you to type, and hands back true if you said y.
async function saidYes(question: string): Promise<boolean> {
    console.log(question);
    const answer = await keyboard.question("");
    return answer === ("y" || "Y"); // capitals count too
}

// This does a whole turn for either of us (pass in true if it's the human), rolling until the turn
// is over. It prints every roll and the running total, and gives back how many points were won.
async function takeTurn(isMe: boolean): Promise<number> {
    let pile = 0;
    let words = "a dice";
    // people get asked, the computer just looks at its pile
    while (isMe ? await saidYes(`Do you want to roll ${words} (Y/N)?:`) : pile < 10) {
        words = "again";
        const die = rollDie();
        let done = true;
        if (die === 4) pile = 15;
        else if (die === 2 || die === 5) pile = 0; // rip
        else { pile += die; done = false; }
        console.log(`${isMe ? "You" : "Computer"} rolled a ${die}`);
        console.log(`${isMe ? "Your" : "Computer"} turn total is ${pile}`);
        if (done) break;
    }
    return pile;
}

// Takes my score and the computer's and puts them on the screen one under the other. No return value!
function scoreboard(me: number, robot: number) {
    console.log("computer: " + robot);
    console.log("human: " + me);
    console.log();
}

// The big one! It doesn't need any inputs and doesn't return anything, it just swaps turns until
// someone has 80, and prints the hello, whose turn it is, and who won.
async function game() {
    let me = 0, robot = 0, myTurn = true;
    console.log("Welcome to Jeopardy Dice!");
    console.log();
    while (Math.max(me, robot) < 80) {
        console.log(`It is now ${myTurn ? "human" : "computer"}'s turn`);
        console.log();
        const won = await takeTurn(myTurn);
        if (myTurn) me += won; else robot += won;
        scoreboard(me, robot);
        myTurn = !myTurn; // flip it for next time
    }
    console.log(`Congratulations! ${me >= 80 ? "human" : "computer"} won this round of Jeopardy Dice!`);
}

async function main() {
    await game();
}

try {
    await main();
} finally {
    keyboard.close();
}
