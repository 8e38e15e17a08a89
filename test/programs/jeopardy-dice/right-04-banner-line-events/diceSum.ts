/*****************************************
 *  NAME ........ DEREK VANCE            *
 *  CLASS ....... CSCI-1300              *
 *  RECITATION .. 205                    *
 *  PROBLEM ..... #2 DICE SUM            *
 *****************************************/
import * as Course from "./course";

//========================================
// ALGORITHM : roll pairs until they match
// INPUT     : desiredSum, the target
// OUTPUT    : each pair, then the count
// RETURNS   : N/A
//========================================

function diceSum(desiredSum: number): void
{
	var Count = 0, Sum = 0;
	/* REJECT IMPOSSIBLE SUMS */
	if (desiredSum > 12 || desiredSum < 2)
	{
		process.stdout.write("The desired sum should be between 2 and 12\n");
		return;
	}
	while (Sum != desiredSum)
	{
		Sum = Course.rollDie();
		process.stdout.write("You rolled a " + Sum);
		var Second = Course.rollDie();
		process.stdout.write(" and a " + Second + "\n");
		Sum += Second;
		Count++;	/* ONE PAIR IS ONE ROLL */
	}
	process.stdout.write("Got a " + Sum + " in " + Count + " rolls!\n");
}

function main(): number
{
	diceSum(12);
	diceSum(0);
	return 0;
}

process.exit(main());
