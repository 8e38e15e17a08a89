// Course: CSCI1300
// Author: Garrick Pellworth
// Recitation: 106
// Problem: #1

/**
 * Algorithm: uses a while loop to find odds
 * Inputs: the max
 * Prints: odds
 * Returns: void
 */
function printOddNums(max: number): void
{
    let unused: number = 0;
    let place: number = 1;
    while (max >= place)
    {
        if (place % 2 == 1)
        {
            console.log(place);
        }
        place = place + 1; //move up
    }
}

function main(): void
{
    printOddNums(11);
    printOddNums(4);
    printOddNums(0);
}

main();
