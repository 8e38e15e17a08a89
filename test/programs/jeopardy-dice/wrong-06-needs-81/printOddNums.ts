/*****************************************
 *  NAME ........ DEREK VANCE            *
 *  CLASS ....... CSCI-1300              *
 *  RECITATION .. 205                    *
 *  PROBLEM ..... #1 ODD NUMBERS         *
 *****************************************/

//========================================
// ALGORITHM : test each number with mod 2
// INPUT     : max, where to stop
// OUTPUT    : the odd numbers
// RETURNS   : N/A
//========================================

function printOddNums(max: number): void
{
	for (var i = 0; i <= max; i++)
	{
		/* REMAINDER OF 1 MEANS ODD */
		if (i % 2 == 1) { process.stdout.write(i + "\n"); }
	}
}

function main(): number
{
	printOddNums(15);
	printOddNums(1);
	return 0;
}

process.exit(main());
