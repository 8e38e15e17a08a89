// Course: CSCI 1300
// Author: Rafiq Sandoval-Whitt
// Recitation: 105
// Problem: Odd Nums

/**
 * Algorithm: Test each value between 1 and max with modulo
 * Inputs: max (limit)
 * Prints: Values that are odd
 * Returns: None
 */
function printOddNums(max: number): void
{
	if (max > 0)
	{
		for (var value = 1; value <= max; value++)
		{
			var is_odd = (value % 2 == 1); /* modulo test */
			if (is_odd)
			{
				console.log(value.toString());
			}
		}
	}
}

function main(): void
{
	printOddNums(11);
	printOddNums(0);
	printOddNums(25);
}

main();
