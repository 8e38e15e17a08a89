// Course: csci1300
// Author: Wes Tanaka-Boyle
// Recitation: 101
// Problem: jeopardy

import { rollDie, readLine } from './course.js';

/* p1 is you and p2 is the comp, whoever gets 80 first takes it */
function game()
{
	let p2: number = 0;
	let p1: number = 0;
	let playing: boolean = true;
	let moves: number = 0;

	console.log('Welcome to Jeopardy Dice!\n');

	while (playing)
	{
		console.log('It is now human\'s turn\n');
		p1 = p1 + p1Move();
		moves++;
		console.log('computer: ' + p2 + '\nhuman: ' + p1 + '\n');

		if (p1 > 79)
		{
			congrats('human');
			break;
		}

		console.log('It is now computer\'s turn\n');
		p2 = p2 + p2Move();
		moves++;
		console.log('computer: ' + p2 + '\nhuman: ' + p1 + '\n');

		if (p2 > 79)
		{
			congrats('computer');
			break;
		}
	}
}

/* comp move */
function p2Move()
{
	let haul: number = 0;
	let old: number = 0;

	while (true)
	{
		old = haul;
		let cube: number = rollDie();
		haul = update(haul, cube);
		report(cube, haul, false);
		if (haul >= 10 || haul == 0)
		{
			break;
		}
	}

	return haul;
}

function congrats(label: string)
{
	let line: string = 'Congratulations! ' + label + ' won this round of Jeopardy Dice!';
	console.log(line);
}

/* your move */
function p1Move()
{
	let cube: number;
	let text: string = 'Do you want to roll a dice (Y/N)?:';
	let haul: number = 0;
	let old: number = 0;

	do
	{
		console.log(text);
		text = 'Do you want to roll again (Y/N)?:';
		let inp: string = readLine();
		inp = inp.toUpperCase();
		if (inp == 'N') break;

		old = haul;
		cube = rollDie();
		haul = update(haul, cube);
		report(cube, haul, true);
	}
	while (cube == 6 || cube == 1 || cube == 3);

	return haul;
}

/* dice rules */
function update(haul: number, cube: number)
{
	let out: number = cube + haul;
	let temp = out;

	if (cube == 4)
	{
		out = 15;
	}
	else if (cube == 5 || cube == 2)
	{
		out = 0;
	}

	return out;
}

function report(cube: number, haul: number, mine: boolean)
{
	if (mine == false)
	{
		console.log('Computer rolled a ' + cube);
		console.log('Computer turn total is ' + haul);
	}
	else
	{
		console.log('You rolled a ' + cube);
		console.log('Your turn total is ' + haul);
	}
}

// Leave main as it is.
function main(): void {
  game();
}

main();
