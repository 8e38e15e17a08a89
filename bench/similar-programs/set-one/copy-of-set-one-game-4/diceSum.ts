/*
 * Mei Lindqvist, CS 1300 (305)
 * dice sum
 */
import { rollDie } from './course.js';

function diceSum(need: number) {
    if (!inRange(need)) {
        console.log("The desired sum should be between 2 and 12");
        return;
    }
    let goes: number = 0;
    let found = false;
    while (true) {
        let x: number = rollDie();
        let y: number = rollDie();
        goes++;
        console.log("You rolled a " + x + " and a " + y);
        if (x + y === need) {
            break; // got it
        }
    }
    console.log(`Got a ${need} in ${goes} rolls!`);
}

// can two dice make this?
function inRange(v: number) {
    return v > 1 && v < 13;
}

function main() {
    diceSum(7);
    diceSum(12);
}
main();
