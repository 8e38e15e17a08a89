// Course: csci1300
// Author: Wes Tanaka-Boyle
// Recitation: 101
// Problem: odds

function main()
{
	printOddNums(11);
	printOddNums(10);
}

/* only odds get thru */
function printOddNums(cap: number)
{
	let skipped: number = 0;
	let z: number = 1;

	while (cap >= z)
	{
		if (z % 2 == 0)
		{
			skipped++;
		}
		else
		{
			console.log('' + z);
		}
		z = z + 1;
	}
}

main();
