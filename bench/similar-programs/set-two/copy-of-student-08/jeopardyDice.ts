// Course: CSCI 1300
// Author: Brynn Castellano
// Recitation: 102
// Problem: Jeopardy Dice

import { readLine, rollDie } from './course.js'

/* Plan: Greet the player, then play rounds, switching sides each round.
   Show the standings after each one. The game ends at 80. */

// Says who is up.
function sayWhoIsUp(side: string): void {
	console.log(`It is now ${side}'s turn`)
	console.log()
}

// One round for the player. Gives back what they earned.
function playerRound(): number {
	let earned = 0
	let atStart = true
	let over = false
	while(!over) {
		if(atStart) {
			console.log('Do you want to roll a dice (Y/N)?:')
			atStart = false
		}
		else {
			console.log('Do you want to roll again (Y/N)?:')
		}

		let letter = readLine().toLowerCase()
		if(letter === 'n') { over = true } // Hold
		else {
			let num = rollDie()

			if(num === 4) { earned = 15; over = true }
			else if(num === 2 || num === 5) { earned = 0; over = true }
			else { earned += num }

			console.log(`You rolled a ${num}`)
			console.log(`Your turn total is ${earned}`)
		}
	}

	return earned
}

// One round for the AI. Gives back what it earned.
function aiRound(): number {
	let earned = 0
	let over = false
	while(!over && earned<10) {
		let num = rollDie()

		if(num === 4) { earned = 15; over = true }
		else if(num === 2 || num === 5) { earned = 0; over = true }
		else { earned += num }

		console.log(`Computer rolled a ${num}`)
		console.log(`Computer turn total is ${earned}`)
	}

	return earned
}

/**
 * Algorithm: Play rounds until the game is won.
 * Inputs: None.
 * Prints: The standings and the result.
 * Returns: Void.
 */
function game(): void {
	let playerBank = 0
	let aiBank = 0
	let round = 1

	console.log('Welcome to Jeopardy Dice!')
	console.log()
	while(playerBank<80 && aiBank<80) {
		if(round%2 === 1) {
			sayWhoIsUp('human')
			playerBank += playerRound()
		}
		else {
			sayWhoIsUp('computer')
			aiBank += aiRound()
		}

		// Standings
		console.log(`computer: ${aiBank}`)
		console.log(`human: ${playerBank}`)
		console.log()

		round += 1
	}
	if(aiBank>=80) { console.log('Congratulations! computer won this round of Jeopardy Dice!') }
	if(playerBank>=80) { console.log('Congratulations! human won this round of Jeopardy Dice!') }
}

// Leave main as it is.
function main(): void {
  game();
}

main();
