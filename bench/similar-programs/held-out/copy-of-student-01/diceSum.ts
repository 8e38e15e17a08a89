// Course: CSCI1300
// Author: Garrick Pellworth
// Recitation: 106
// Problem: #2

import { rollDie } from './course.js';

/**
 * Algorithm: tries dice till they work
 * Inputs: the sum wanted
 * Prints: the tries
 * Returns: void
 */
function diceSum(desiredSum: number): void
{
    let sides: number = 6;
    if (desiredSum > 12 || desiredSum < 2)
    {
        console.log('The desired sum should be between 2 and 12');
        return;
    }
    let tries: number = 0;
    let added: number = 0;
    while (desiredSum != added)
    {
        let one: number = rollDie();
        let two: number = rollDie();
        tries = tries + 1; //another try
        added = two + one;
        console.log('You rolled a ' + one + ' and a ' + two);
    }
    let finished: boolean = true;
    console.log('Got a ' + desiredSum + ' in ' + tries + ' rolls!');
}

function main(): void
{
    diceSum(7);
    diceSum(13);
}

main();
