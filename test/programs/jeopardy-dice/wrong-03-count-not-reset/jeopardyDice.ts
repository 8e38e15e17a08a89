// CS1300 Fall 2019
// Author: Brandon Hale
// Recitation: 303 - Avery
// Project 1 - Problem # 3
import readlineSync = require("readline-sync");
import { cout, endl } from "./iostream";
import { rollDie } from "./course";
type int = number;

/* PSEUDOCODE
print welcome
while nobody has 80
    if human turn: ask, roll while answer is y
    else: roll while turn total < 10
        2 or 5 -> total = 0, end turn
        4 -> total = 15, end turn
        else add the roll
    add turn total to score, print scores, switch player
print winner
*/

namespace Rules {
    export const WIN = 80;
    export const HOLD = 10;
}

/*
 * Algorithm: ask and roll until hold or a 2, 4 or 5
 * Input parameters: none
 * Output (prints to screen): questions, rolls, totals
 * Returns: turn total (int)
 */
function userTurn(): int {
    let tt: int = 0;
    let ans: string = readlineSync.question("Do you want to roll a dice (Y/N)?:\n");
    while (ans != "n" && ans != "N") {
        let r: int = rollDie();
        cout("You rolled a ", r, endl);
        if (r == 2 || r == 5) { cout("Your turn total is 0", endl); return 0; } //lost it all
        if (r == 4) { cout("Your turn total is 15", endl); return 15; }
        tt += r;
        cout("Your turn total is ", tt, endl);
        ans = readlineSync.question("Do you want to roll again (Y/N)?:\n");
    }
    return tt;
};

/*
 * Algorithm: roll until 10 or a 2, 4 or 5
 * Input parameters: none
 * Output (prints to screen): rolls, totals
 * Returns: turn total (int)
 */
function compTurn(): int {
    let tt: int = 0;
    while (tt < Rules.HOLD) {
        let r: int = rollDie();
        cout("Computer rolled a ", r, endl);
        if (r == 2 || r == 5) { cout("Computer turn total is 0", endl); return 0; }
        tt = (r == 4) ? 15 : tt + r; //15 is over 10 so the loop ends by itself
        cout("Computer turn total is ", tt, endl);
    }
    return tt;
};

/*
 * Algorithm: put the name in the winning message
 * Input parameters: name (string)
 * Output (prints to screen): congratulations
 * Returns: nothing
 */
function printWinner(name: string): void {
    cout(endl, "Congratulations! ", name, " won this round of Jeopardy Dice!", endl);
};

/*
 * Algorithm: alternate turns until someone gets 80
 * Input parameters: none
 * Output (prints to screen): welcome, whose turn, scores
 * Returns: nothing
 */
function game(): void {
    let u: int = 0, c: int = 0, turn: int = 0;
    cout("Welcome to Jeopardy Dice!", endl);
    while (u < Rules.WIN && c < Rules.WIN) {
        if (turn++ % 2 == 0) { //even turns belong to the human
            cout(endl, "It is now human's turn", endl, endl);
            u += userTurn();
        } else {
            cout(endl, "It is now computer's turn", endl, endl);
            c += compTurn();
        }
        cout("computer: ", c, endl, "human: ", u, endl);
    }
    printWinner(u > c ? "human" : "computer");
};

function main(): void {
    game();
};
main();
