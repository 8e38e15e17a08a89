/* Wei-Lin Chao
   CS1300 Fall, Recitation 210 (TA: Morgan)
   Project 1 part 3 - jeopardyDice

   Design:
   a) create two players and print the welcome
   b) the current player rolls while they want to (human is asked, computer wants 10)
   c) 1, 3, 6 add; 2, 5 zero the turn and end it; 4 sets it to 15 and ends it
   d) add the turn to their score and print both scores
   e) if they have 80 announce the winner, otherwise switch players and go back to b */
import * as fs from "fs";
import { rollDie } from "./course";

enum Kind { Human = "human", Computer = "computer" }

/* Purpose: reads stdin byte by byte up to a newline. No parameters, displays nothing.
   Post: returns the trimmed line. */
function nextLine(): string {
    const byte = Buffer.alloc(1);
    let line = "";
    // 10 is the newline character
    while (fs.readSync(0, byte, 0, 1, null) === 1 && byte[0] !== 10) line += byte.toString();
    return line.trim();
}

class Player {
    score = 0;

    /* Purpose: stores which kind of player this is. Parameter: kind. Displays and returns nothing. */
    constructor(public readonly kind: Kind) {}

    /* Purpose: decides whether to roll, given the turn total. Displays the question for a human.
       Post: returns true to roll. */
    private wantsToRoll(total: number): boolean {
        if (this.kind === Kind.Computer) return total < 10;
        // a total of 0 means this is the first question
        console.log(`Do you want to roll ${total === 0 ? "a dice" : "again"} (Y/N)?:`);
        return nextLine().toUpperCase() === "Y";
    }

    /* Purpose: rolls until the turn ends and banks it. No parameters.
       Post: every roll and total was displayed; nothing is returned. */
    play(): void {
        const [subject, owner] = this.kind === Kind.Human ? ["You", "Your"] : ["Computer", "Computer"];
        const enders: Record<number, number> = { 2: 0, 4: 15, 5: 0 };
        let total = 0;
        console.log(`\nIt is now ${this.kind}'s turn\n`);
        while (this.wantsToRoll(total)) {
            const face = rollDie();
            // faces in the table overwrite the total
            total = enders[face] ?? total + face;
            console.log(`${subject} rolled a ${face}\n${owner} turn total is ${total}`);
            if (face in enders) break;
        }
        this.score += total;
    }
}

/* Purpose: loops over the players passed in and displays each score. Post: nothing is returned. */
function report(...players: Player[]): void {
    for (const p of players) console.log(`${p.kind}: ${p.score}`);
}

/* Purpose: alternates players until one has 80. No parameters.
   Post: the welcome and winner were displayed; nothing is returned. */
export function game(): void {
    const human = new Player(Kind.Human), computer = new Player(Kind.Computer);
    console.log("Welcome to Jeopardy Dice!");
    let current = human;
    for (;;) {
        current.play();
        report(computer, human);
        if (current.score >= 80) break; // only banked points win
        current = current === human ? computer : human;
    }
    console.log(`\nCongratulations! ${current.kind} won this round of Jeopardy Dice!`);
}

function main(): void {
    game();
}

void main();
