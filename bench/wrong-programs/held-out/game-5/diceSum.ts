// Course: CS 1300
// Author: Anjali Voskuijlen
// Recitation: 108
// Problem: Problem 2, diceSum

import { rollDie } from "./course.js";

function rollPair(): number {
    const firstDie: number = rollDie();
    const secondDie: number = rollDie();
    console.log("You rolled a " + firstDie + " and a " + secondDie);
    return firstDie + secondDie;
}

function diceSum(desiredSum: number): void {
    if (desiredSum < 2 || desiredSum > 12) {
        console.log("The desired sum should be between 2 and 12");
    } else {
        let numberOfRolls: number = 0;

        while (true) {
            const currentSum: number = rollPair();
            numberOfRolls++;
            if (currentSum === desiredSum) {
                break;
            }
        }

        console.log("Got a " + desiredSum + " in " + numberOfRolls + " rolls!");
    }
}

function main(): void {
    diceSum(7);
    diceSum(0);
}

main();
