// CS1300 Spring 2019
// Author: Ingrid Abernathy-Sow
// Recitation: 402 - Caspian Roe
// Project 1 - Problem #1

#include <iostream>
using namespace std;

/**
* Algorithm: If there is anything to print, print and add two until past the maximum.
* @param Maximum the input, the highest number allowed
* Prints: the odd numbers
* @return nothing
*/
void printOddNums(int Maximum)
{
	int Current;

	if (Maximum < 1) return;	// No positive odds here

	Current = 1;
	do
	{
		cout << Current << "\n";
		Current += 2;	// Skip the even one
	}
	while (Current <= Maximum);
}

int main()
{
	printOddNums(5);
	printOddNums(12);
	return 0;
}
