/* Wei-Lin Chao
   CS1300 Fall, Recitation 210 (TA: Morgan)
   Project 1 part 1 - printOddNums */
"use strict";

/* Purpose: builds the list of odd numbers up to max and displays it, one per line.
   Pre: max is an integer. Post: nothing is returned. */
export function printOddNums(max: number): void {
    // there are ceil(max / 2) odd numbers, and never fewer than zero
    const howMany = Math.max(0, Math.ceil(max / 2));
    Array.from({ length: howMany }, (_, k) => 2 * k + 1).forEach((n) => console.log(n));
}

function main(): void {
    printOddNums(8);
    printOddNums(-1);
}

void main();
