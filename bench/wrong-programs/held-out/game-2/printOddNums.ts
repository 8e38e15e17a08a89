// Course: cs1300
// Author: Dag Okonkwo
// Recitation: 211
// Problem: odd nums

function printOddNums(max: number): void
{
    var num = 1;
    while (num <= max)
    {
        console.log(num);
        num = num + 2;
    }
}

function main(): void
{
    printOddNums(11);
    printOddNums(-3);
}

main();
