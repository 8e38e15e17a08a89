// Course: CS 1300
// Author: Student Two
// Recitation: 104
// Problem: printOddNums

function printOddNums(max: number): void {
    let num: number = 1;
    while (num <= max) {
        console.log(num);
        num += 2;
    }
}

function main(): void {
    printOddNums(11);
    printOddNums(0);
}

main();
