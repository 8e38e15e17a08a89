/*
	Course: CSCI 1300
	Author: Idris Okonkwo-Bell
	Recitation: 110
	Problem: diceSum
*/

import { rollDie } from "./course.js";

/**
 * Algorithm: roll a pair, if it misses call itself again
 * Inputs: target - sum to hit
 * Prints: every pair
 * Returns: how many pairs were needed
 */
function rollUntil(target: number): number {
	const x = rollDie(), y = rollDie();
	console.log('You rolled a', x, 'and a', y);
	if (x + y == target) return 1; // base case
	return 1 + rollUntil(target);
}

/**
 * Algorithm: range check, then let rollUntil do the work
 * Inputs: desiredSum - sum to hit
 * Prints: the result or the range message
 * Returns: n/a
 */
function diceSum(desiredSum: number): void {
	// an impossible sum would recurse forever
	if (desiredSum <= 1 || desiredSum >= 13) {
		console.log('The desired sum should be between 2 and 12');
	} else {
		const took = rollUntil(desiredSum);
		console.log('Got a', desiredSum, 'in', took, 'rolls!');
	}
}

function main(): void {
	diceSum(7);
	diceSum(-5);
}

main();
