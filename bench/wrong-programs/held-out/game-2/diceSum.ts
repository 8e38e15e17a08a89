// Course: cs1300
// Author: Dag Okonkwo
// Recitation: 211
// Problem: dice sum

import { rollDie } from "./course.js";

function diceSum(desiredSum: number): void
{
    if (desiredSum >= 2 && desiredSum <= 12)
    {
        var a = rollDie();
        var b = rollDie();
        var tries = 1;
        console.log("You rolled a " + a + " and a " + b);
        while (a + b != desiredSum)
        {
            a = rollDie();
            b = rollDie();
            console.log("You rolled a " + a + " and a " + b);
            tries = tries + 1;
        }
        console.log("Got a " + desiredSum + " in " + tries + " rolls!");
    }
    else
    {
        console.log("The desired sum should be between 2 and 12");
    }
}

function main(): void
{
    diceSum(7);
    diceSum(2);
}

main();
