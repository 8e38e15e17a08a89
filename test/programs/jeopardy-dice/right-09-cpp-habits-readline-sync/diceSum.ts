// CS1300 Fall 2019
// Author: Brandon Hale
// Recitation: 303 - Avery
// Project 1 - Problem # 2
import { cout, endl } from "./iostream";
import { rollDie } from "./course";
type int = number;
let counter: int = 0;

/*
 * Algorithm: check the range, then roll two dice until they equal the sum
 * Input parameters: desiredSum (int)
 * Output (prints to screen): each roll and the number of rolls
 * Returns: nothing
 */
function diceSum(desiredSum: int): void {
    if (desiredSum <= 1 || desiredSum >= 13) {
        cout("The desired sum should be between 2 and 12", endl);
        return;
    }
    let d1: int = -1, d2: int = -1;
    while (d1 + d2 != desiredSum) { //roll until they match
        d1 = rollDie();
        d2 = rollDie();
        counter++;
        cout("You rolled a ", d1, " and a ", d2, endl);
    }
    cout("Got a ", desiredSum, " in ", counter, " rolls!", endl);
    counter = 0; //reset for next call
};

function main(): int {
    diceSum(10);
    diceSum(1);
    return 0;
};
const exitCode = main();
process.exitCode = exitCode;
