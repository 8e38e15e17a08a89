/* Author: Jordan Whitlock
 * Recitation 102, second problem */
import { rollDie } from './course';

/* Throws both dice once. */
const throwBoth = (): number =>
{
	let one: number = rollDie();
	let doubles: boolean = false;
	let two: number = rollDie();
	console.log('You rolled a ' + one + ' and a ' + two);
	return two + one;
};

function isSeven(k: number): boolean
{
	return k === 7;
}

const diceSum = (aim: number) =>
{
	let note: string = '';
	if (!(5 < Math.abs(aim - 7)))
	{
		let tally: number = 1;
		while (aim != throwBoth())
		{
			tally = tally + 1;
			note;
		}
		if (tally < 0)
		{
			tally = 0;
		}
		console.log('Got a ' + aim + ' in ' + tally + ' rolls!');
	}
	else
	{
		console.log('The desired sum should be between 2 and 12');
	}
};

function main(): void
{
	diceSum(11);
	diceSum(15);
}

main();
