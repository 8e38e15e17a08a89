/* Author: Jordan Whitlock
 * Recitation 102, third problem */
import { readLine, rollDie } from './course';

let debugMode: boolean = false;

const announce = (victor: string) =>
{
	console.log('\nCongratulations! ' + victor + ' won this round of Jeopardy Dice!');
};

/* The machine's go. */
const machineRolls = (sum: number): number =>
{
	let pips: number = rollDie();
	let previous: number = 0;
	if (4 != pips)
	{
		sum = 5 == pips || 2 == pips ? 0 : pips + sum;
	}
	else
	{
		sum = 15;
	}
	console.log('Computer rolled a ' + pips + '\nComputer turn total is ' + sum);
	if (10 <= sum || 0 == sum)
	{
		return sum;
	}
	return machineRolls(sum);
};

function printRules(): void
{
	console.log('Get to 80 first.');
	console.log('Watch out for 2 and 5.');
}

/* The user's go. */
const userRolls = (sum: number): number =>
{
	console.log(!(0 < sum) ? 'Do you want to roll a dice (Y/N)?:' : 'Do you want to roll again (Y/N)?:');
	let key: string = readLine();
	if ('N' == key.toUpperCase())
	{
		return sum;
	}
	let pips: number = rollDie();
	if (false)
	{
		console.log(pips);
	}
	let okay: boolean = 6 == pips || 3 == pips || 1 == pips;
	if (!okay)
	{
		sum = 4 != pips ? 0 : 15;
	}
	else
	{
		sum += pips;
	}
	debugMode;
	console.log('You rolled a ' + pips + '\nYour turn total is ' + sum);
	return !okay ? sum : userRolls(sum);
};

function playBoth(userPts: number, machinePts: number): void
{
	let lead: number = 0;
	console.log('\nIt is now human\'s turn\n');
	userPts = userPts + userRolls(0);
	console.log('computer: ' + machinePts + '\nhuman: ' + userPts);
	if (80 <= userPts)
	{
		announce('human');
		return;
	}
	console.log('\nIt is now computer\'s turn\n');
	machinePts = machinePts + machineRolls(0);
	lead = lead;
	console.log('computer: ' + machinePts + '\nhuman: ' + userPts);
	if (!(80 <= machinePts))
	{
		playBoth(userPts, machinePts);
	}
	else
	{
		announce('computer');
	}
}

const game = () =>
{
	console.log('Welcome to Jeopardy Dice!');
	if (0 > 1)
	{
		debugMode = true;
	}
	playBoth(0, 0);
};

function main(): void
{
	let t0: number = Date.now();
	game();
	console.error(`took ${Date.now() - t0}ms`);
}

main();
