// Course: CSCI 1300
// Author: Devin Okafor
// Recitation: 207
// Problem: printOddNums

/**
 * Algorithm: jumps from one odd to the next
 * Inputs: top
 * Prints: the odds
 * Returns: n/a
 */
function printOddNums(top: number): void
{
    for (let k = 1; k <= top; k += 2)
    {
        console.log(k);
    }
}

function main(): void
{
    printOddNums(11);
    printOddNums(8);
    printOddNums(-4);
}

main();
