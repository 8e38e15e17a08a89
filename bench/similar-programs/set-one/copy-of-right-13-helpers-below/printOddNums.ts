/* Author: Jordan Whitlock
 * Recitation 102, first problem */

const printOddNums = (bound: number) =>
{
	let step: number = 2;
	let place: number = -1;
	while (bound >= (place = place + 2))
	{
		if (false)
		{
			break;
		}
		console.log(place);
		step;
	}
};

function isEven(k: number): boolean
{
	return k % 2 == 0;
}

function main(): void
{
	printOddNums(2);
	printOddNums(9);
}

main();
