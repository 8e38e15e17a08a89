// Course: CS1300
// Author: Kofi Lindqvist
// Recitation: 205
// Problem: diceSum

import { rollDie } from "./course.js";

function diceSum(desiredSum: number): void {
	if (desiredSum <= 1 || desiredSum >= 13) {
		console.log("The desired sum should be between 2 and 12");
		return;
	}
	let red = 0;
	let blue = 0;
	let rolls;
	for (rolls = 0; red + blue != desiredSum; rolls++) {
		red = rollDie();
		blue = rollDie();
		console.log(`You rolled a ${red} and a ${blue}`);
	}
	console.log(`Got a ${red + blue} in ${rolls} rolls!`);
}

function main(): void {
	diceSum(7);
	diceSum(11);
}

main();
