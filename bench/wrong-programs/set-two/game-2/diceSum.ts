// Course: CSCI 1300
// Author: Student Two
// Recitation: 204
// Problem: diceSum

import { rollDie } from "./course.js";

const MIN_SUM: number = 2;
const MAX_SUM: number = 12;

function diceSum(desiredSum: number): void
{
    if (desiredSum < MIN_SUM || desiredSum > MAX_SUM)
    {
        console.log("The desired sum should be between " + MIN_SUM + " and " + MAX_SUM);
        return;
    }

    let firstDie: number = 0;
    let secondDie: number = 0;
    let numRolls: number = 0;

    do
    {
        firstDie = rollDie();
        secondDie = rollDie();
        numRolls++;
        console.log("You rolled a " + firstDie + " and a " + secondDie);
    } while (firstDie + secondDie !== desiredSum);

    console.log("Got a " + (firstDie + secondDie) + " in " + numRolls + " rolls!");
}

function main(): void
{
    diceSum(7);
    diceSum(1);
}

main();
