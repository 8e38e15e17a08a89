// Course: CS1300
// Author: Kofi Lindqvist
// Recitation: 205
// Problem: jeopardyDice

import { readLine, rollDie } from "./course.js";

const names = ["human", "computer"];

function saidYes(): boolean {
	let typed = readLine();
	if (typed == "y") {
		return true;
	} else if (typed == "Y") {
		return true;
	} else {
		return false;
	}
}

// rolls once and calls itself if you want to go again
function humanRoll(pot: number): number {
	let die = rollDie();
	console.log(`You rolled a ${die}`);
	if (die == 2 || die == 5) {
		console.log("Your turn total is 0");
		return 0;
	}
	if (die == 4) {
		console.log("Your turn total is 15");
		return 15;
	}
	pot += die;
	console.log(`Your turn total is ${pot}`);
	console.log("Do you want to roll again (Y/N)?:");
	if (saidYes()) {
		return humanRoll(pot);
	}
	return pot;
}

function cpuRolls(): number {
	let cpuPot = 0;
	while (cpuPot <= 9) {
		let die = rollDie();
		console.log(`Computer rolled a ${die}`);
		if (die == 2 || die == 5) {
			cpuPot = 0;
			console.log(`Computer turn total is ${cpuPot}`);
			break;
		} else if (die == 4) {
			cpuPot = 15;
			console.log(`Computer turn total is ${cpuPot}`);
		} else {
			cpuPot += die;
			console.log(`Computer turn total is ${cpuPot}`);
		}
	}
	return cpuPot;
}

function printBoard(scores: number[]): void {
	for (let i = 1; i >= 0; i--) {
		console.log(`${names[i]}: ${scores[i]}`);
	}
	console.log();
}

function game(): void {
	let scores = [0, 0];
	let turn = 0;
	console.log("Welcome to Jeopardy Dice!");
	console.log();
	while (Math.max(scores[0], scores[1]) < 80) {
		let p = turn % 2;
		let gained = 0;
		console.log(`It is now ${names[p]}'s turn`);
		console.log();
		if (p == 0) {
			console.log("Do you want to roll a dice (Y/N)?:");
			if (saidYes()) {
				gained = humanRoll(0);
			}
		} else {
			gained = cpuRolls();
		}
		scores[p] += gained;
		printBoard(scores);
		turn++;
	}
	let champ = names[(turn - 1) % 2];
	console.log(`Congratulations! ${champ} won this round of Jeopardy Dice!`);
}

// Leave main as it is.
function main(): void {
	game();
}

main();
