// Course: csci1300
// Author: Wes Tanaka-Boyle
// Recitation: 101
// Problem: dicesum

import { rollDie } from './course.js';

function main()
{
	diceSum(7);
	diceSum(5);
	diceSum(14);
}

/* go until we land on aim */
function diceSum(aim: number)
{
	let landed: number;
	let goes: number = 0;
	let best: number = 0;

	if (aim < 2 || aim > 12)
	{
		console.log('The desired sum should be between 2 and 12');
		return;
	}

	do
	{
		goes = goes + 1;
		let m: number = rollDie();
		let n: number = rollDie();
		landed = m;
		landed += n;
		best = landed;
		console.log('You rolled a ' + m + ' and a ' + n);
	}
	while (aim != landed);

	console.log('Got a ' + landed + ' in ' + goes + ' rolls!');
}

main();
