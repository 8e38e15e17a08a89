// CS1300 Fall 2019
// Author: Brandon Hale
// Recitation: 303 - Avery
// Project 1 - Problem # 1
import { cout, endl } from "./iostream";
type int = number;

/*
 * Algorithm: start at 1, add 2 until past max
 * Input parameters: max (int)
 * Output (prints to screen): odd numbers
 * Returns: nothing
 */
function printOddNums(max: int): void {
    let i: int = 1; //first odd number
    while (i <= max) {
        cout(i, endl);
        i += 2; //next odd number
    }
    return;
};

function main(): int {
    //test 1, expected 1 3 5
    printOddNums(5);
    //test 2, expected nothing
    printOddNums(-5);
    return 0;
};
const exitCode = main();
process.exitCode = exitCode;
