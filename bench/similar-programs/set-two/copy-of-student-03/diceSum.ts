// Course: CSCI 1300
// Author: Devin Okafor
// Recitation: 207
// Problem: diceSum

import { rollDie } from './course.js';

/**
 * Algorithm: throws 2 dice until they make the target
 * Inputs: target
 * Prints: the throws and how many it took
 * Returns: n/a
 */
function diceSum(target: number): void
{
    if (target < 2 || target > 12)
    {
        console.log('The desired sum should be between 2 and 12');
    }
    else
    {
        let d1: number;
        let d2: number;
        let howMany: number = 0;
        do
        {
            d1 = rollDie();
            d2 = rollDie();
            howMany++;
            console.log(`You rolled a ${d1} and a ${d2}`);
        }
        while (d1 + d2 !== target);
        console.log(`Got a ${target} in ${howMany} rolls!`);
    }
}

function main(): void
{
    diceSum(7);
    diceSum(12);
    diceSum(0);
}

main();
