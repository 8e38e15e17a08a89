// Course: CSCI 1300
// Author: Rafiq Sandoval-Whitt
// Recitation: 105
// Problem: Jeopardy Dice

import { readLine, rollDie } from "./course.js";

/*
	1. Initialize scores and turn counter
	2. Even turn = human, odd turn = computer
	3. Run the turn, add result, output scores
	4. Loop until highest score is 80
	5. Output winner
*/

/**
 * Algorithm: Prompt and roll until stop flag is set
 * Inputs: None
 * Prints: Prompts, rolls, totals
 * Returns: Turn total
 */
function run_human(): number
{
	var turn_total = 0;
	var rolls_made = 0;
	var stop = false;

	console.log("It is now human's turn\n");
	do
	{
		if (rolls_made == 0)
		{
			console.log("Do you want to roll a dice (Y/N)?:");
		}
		else
		{
			console.log("Do you want to roll again (Y/N)?:");
		}

		var key = readLine();
		if ((key == "Y") || (key == "y"))
		{
			var die = rollDie();
			rolls_made++;
			switch (die)
			{
				case 1: case 3: case 6:
					turn_total += die;
					break;
				case 2: case 5:
					turn_total = 0;
					stop = true;
					break;
				case 4:
					turn_total = 15;
					stop = true;
					break;
			}
			console.log("You rolled a " + die);
			console.log("Your turn total is " + turn_total);
		}
		else
		{
			stop = true; /* hold */
		}
	}
	while (!stop);

	return turn_total;
}

/**
 * Algorithm: Roll until stop flag is set or total reaches limit
 * Inputs: limit (where to hold)
 * Prints: Rolls, totals
 * Returns: Turn total
 */
function run_computer(limit: number): number
{
	var turn_total = 0;
	var stop = false;

	console.log("It is now computer's turn\n");
	do
	{
		var die = rollDie();
		switch (die)
		{
			case 1: case 3: case 6:
				turn_total += die;
				break;
			case 2: case 5:
				turn_total = 0;
				stop = true;
				break;
			case 4:
				turn_total = 15;
				stop = true;
				break;
		}
		console.log("Computer rolled a " + die);
		console.log("Computer turn total is " + turn_total);
	}
	while (!stop && (turn_total < limit));

	return turn_total;
}

/**
 * Algorithm: Output both scores
 * Inputs: c_pts (computer), h_pts (human)
 * Prints: Scores
 * Returns: None
 */
function output_scores(c_pts: number, h_pts: number): void
{
	console.log("computer: " + c_pts);
	console.log("human: " + h_pts + "\n");
}

/**
 * Algorithm: Count turns and alternate players
 * Inputs: None
 * Prints: Welcome and winner
 * Returns: None
 */
function game(): void
{
	var h_pts = 0;
	var c_pts = 0;

	console.log("Welcome to Jeopardy Dice!\n");

	for (var turn = 0; Math.max(h_pts, c_pts) < 80; turn++)
	{
		/* even = human */
		if (turn % 2 == 0)
		{
			h_pts += run_human();
		}
		else
		{
			c_pts += run_computer(10);
		}
		output_scores(c_pts, h_pts);
	}

	if (c_pts >= 80)
	{
		console.log("Congratulations! computer won this round of Jeopardy Dice!");
	}
	else
	{
		console.log("Congratulations! human won this round of Jeopardy Dice!");
	}
}

// Leave main as it is.
function main(): void {
  game();
}

main();
