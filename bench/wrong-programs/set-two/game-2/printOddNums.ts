// Course: CSCI 1300
// Author: Student Two
// Recitation: 204
// Problem: printOddNums

function isOdd(value: number): boolean
{
    return value % 2 === 1;
}

function printOddNums(max: number): void
{
    for (let i: number = 1; i <= max; i++)
    {
        if (isOdd(i))
        {
            console.log(i.toString());
        }
    }
}

function main(): void
{
    printOddNums(11);
    printOddNums(0);
}

main();
