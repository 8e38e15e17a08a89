/*
	Course: CSCI 1300
	Author: Idris Okonkwo-Bell
	Recitation: 110
	Problem: jeopardyDice
*/

import { readLine, rollDie } from "./course.js";

/*
	I wanted to see if I could do it with no loops.
	1) say welcome, start a round at 0 - 0
	2) human rolls (calls itself for each extra roll), return "human" on 80+
	3) bot rolls (same idea), return "computer" on 80+
	4) nobody won -> start another round with the new scores
	5) print whichever name comes back
*/

/**
 * Algorithm: even/odd doesn't help here so just check each case
 * Inputs: pot - turn total, face - what was rolled
 * Prints: n/a
 * Returns: the pot after that roll
 */
function nextPot(pot: number, face: number): number {
	if (face == 4) return 15;
	if (face == 2 || face == 5) return 0;
	return pot + face;
}

/**
 * Algorithm: ask, roll once, recurse if the turn can go on
 * Inputs: pot - turn total, prompt - question to show
 * Prints: question, roll, total
 * Returns: final pot
 */
function meRoll(pot: number, prompt: string): number {
	console.log(prompt);
	const key = readLine();
	if (key != 'y' && key != 'Y') return pot; // hold

	const face = rollDie();
	pot = nextPot(pot, face);
	console.log('You rolled a', face);
	console.log('Your turn total is', pot);
	if (pot == 0 || face == 4) return pot;
	return meRoll(pot, 'Do you want to roll again (Y/N)?:');
}

/**
 * Algorithm: roll once, recurse while the pot is 1 to 9
 * Inputs: pot - turn total
 * Prints: roll, total
 * Returns: final pot
 */
function botRoll(pot: number): number {
	const face = rollDie();
	pot = nextPot(pot, face);
	console.log('Computer rolled a', face);
	console.log('Computer turn total is', pot);
	// a 4 makes it 15 so that stops too
	return pot > 0 && pot < 10 ? botRoll(pot) : pot;
}

/**
 * Algorithm: one log with newlines
 * Inputs: me, bot - scores
 * Prints: scores
 * Returns: n/a
 */
function tally(me: number, bot: number): void {
	console.log('computer: ' + bot + '\nhuman: ' + me + '\n');
}

/**
 * Algorithm: one turn each, then recurse if nobody won
 * Inputs: me, bot - scores going in
 * Prints: whose turn it is
 * Returns: name of the winner
 */
function round(me: number, bot: number): string {
	console.log("It is now human's turn\n");
	me += meRoll(0, 'Do you want to roll a dice (Y/N)?:');
	tally(me, bot);
	if (me >= 80) return 'human';

	console.log("It is now computer's turn\n");
	bot += botRoll(0);
	tally(me, bot);
	if (bot >= 80) return 'computer';

	return round(me, bot);
}

/**
 * Algorithm: kick off the first round
 * Inputs: n/a
 * Prints: welcome + winner
 * Returns: n/a
 */
function game(): void {
	console.log('Welcome to Jeopardy Dice!\n');
	const champ = round(0, 0); // whole game happens in here
	console.log('Congratulations!', champ, 'won this round of Jeopardy Dice!');
}

// Leave main as it is.
function main(): void {
	game();
}

main();
