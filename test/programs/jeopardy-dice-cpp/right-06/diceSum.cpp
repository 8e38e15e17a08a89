// CS1300 Spring 2019
// Author: Ingrid Abernathy-Sow
// Recitation: 402 - Caspian Roe
// Project 1 - Problem #2

#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;

/**
* Algorithm: Turn a random number into a die face.
* Input: none. Prints: nothing.
* @return 1 through 6
*/
int rollDie()
{
	return random() % 6 + 1;
}

/**
* Algorithm: Fill an array of two dice until it adds up to the wanted sum.
* @param Wanted the input, the sum to reach
* Prints: each pair and the count, or an error
* @return nothing
*/
void diceSum(int Wanted)
{
	int Dice[2];
	int Count;
	int Sum;

	if (Wanted <= 1 || Wanted >= 13)	// Not possible
	{
		cout << "The desired sum should be between 2 and 12\n";
		return;
	}

	Count = 0;
	do
	{
		Sum = 0;
		for (int i = 0; i < 2; i++)	// Roll both dice
		{
			Dice[i] = rollDie();
			Sum += Dice[i];
		}
		Count++;
		cout << "You rolled a " + to_string(Dice[0]) + " and a " + to_string(Dice[1]) + "\n";
	}
	while (Sum != Wanted);

	cout << "Got a " << Sum << " in " << Count << " rolls!\n";
}

int main()
{
	srand((unsigned)time(0));
	diceSum(8);
	diceSum(14);
	return 0;
}
