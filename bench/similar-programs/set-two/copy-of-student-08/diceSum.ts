// Course: CSCI 1300
// Author: Brynn Castellano
// Recitation: 102
// Problem: Dice Sum

import { rollDie } from './course.js'

/**
 * Algorithm: Keep trying until there is a match.
 * Inputs: The wanted total.
 * Prints: All of the tries.
 * Returns: Void.
 */
function diceSum(wanted: number): void {
	let matched = false
	let numTries = 0
	// Bad input
	if(wanted<2 || wanted>12) {
		console.log('The desired sum should be between 2 and 12')
	}
	else {
		while(!matched) {
			let left = rollDie()
			let right = rollDie()

			console.log(`You rolled a ${left} and a ${right}`)
			numTries += 1

			if(left+right === wanted) {
				matched = true
				console.log(`Got a ${wanted} in ${numTries} rolls!`)
			}
		}
	}
}

function main(): void {
	diceSum(7)
	diceSum(11)
}

main()
