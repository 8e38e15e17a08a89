// Course: CSCI 1300
// Author: Rafiq Sandoval-Whitt
// Recitation: 105
// Problem: Dice Sum

import { rollDie } from "./course.js";

/**
 * Algorithm: Check bounds, then roll and add until equal
 * Inputs: desiredSum (target)
 * Prints: Rolls and final count
 * Returns: None
 */
function diceSum(desiredSum: number): void
{
	var die_a, die_b, die_sum;
	var num_rolls = 0;

	/* bounds check */
	if ((desiredSum < 2) || (desiredSum > 12))
	{
		console.log("The desired sum should be between 2 and 12");
		return;
	}

	do
	{
		die_a = rollDie();
		die_b = rollDie();
		die_sum = die_a + die_b;
		console.log("You rolled a " + die_a + " and a " + die_b);
		num_rolls++;
	}
	while (die_sum != desiredSum);

	console.log("Got a " + die_sum + " in " + num_rolls + " rolls!");
	return;
}

function main(): void
{
	diceSum(7);
	diceSum(3);
	diceSum(20);
}

main();
