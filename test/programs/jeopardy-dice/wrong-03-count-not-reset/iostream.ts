// CS1300 Fall 2019
// Author: Brandon Hale
// Recitation: 303 - Avery
// Project 1 - printing helper for all problems
import { EOL } from "os";
export const endl = EOL;

/*
 * Algorithm: glue the pieces together and write them
 * Input parameters: any number of pieces
 * Output (prints to screen): the pieces
 * Returns: nothing
 */
export function cout(...pieces: (string | number)[]): void {
    process.stdout.write(pieces.join("")); //no newline unless you pass endl
}
