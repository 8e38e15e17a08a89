// CS1300 Spring 2019
// Author: Ingrid Abernathy-Sow
// Recitation: 402 - Caspian Roe
// Project 1 - Problem #3

/*
Pseudocode
	PRINT welcome
	DO
		IF it is the human's turn THEN ask and roll until they hold or roll 2, 4 or 5
		ELSE roll until the turn total is 10 or a 2, 4 or 5 comes up
		ADD the turn total to that player's score
		PRINT both scores and switch players
	WHILE both scores are under 80
	PRINT the winner
*/

#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;

enum Side { HUMAN, COMPUTER };

/**
* Algorithm: Turn a random number into a die face.
* Input: none. Prints: nothing.
* @return 1 through 6
*/
int rollDie()
{
	return random() % 6 + 1;
}

// Keeps track of one turn (I learned classes in AP Java)
class Turn
{
public:
	int Total = 0;
	bool Done = false;

	/**
	* Algorithm: Update Total and Done with a switch on the face.
	* @param Face the input, what was rolled
	* Prints: nothing
	* @return nothing
	*/
	void Add(int Face)
	{
		switch (Face)
		{
			case 1: case 3: case 6: Total += Face; break;
			case 4: Total = 15; Done = true; break;	// Replaces the total
			case 2: case 5: Total = 0; Done = true; break;
		}
	}
};

/**
* Algorithm: Ask, then roll, until the human holds or the turn is done.
* Input: none. Prints: the human's turn.
* @return the points earned
*/
int PlayHuman()
{
	Turn T;
	char Key;
	int Face;

	cout << "It is now human's turn\n\nDo you want to roll a dice (Y/N)?:\n";
	do
	{
		cin >> Key;
		cin.ignore(100, '\n');	// Throw away the Enter
		switch (Key)
		{
			case 'y':
			case 'Y':
				Face = rollDie();
				T.Add(Face);
				cout << "You rolled a " << Face << "\nYour turn total is " << T.Total << "\n";
				if (!T.Done) cout << "Do you want to roll again (Y/N)?:\n";
				break;
			default:
				T.Done = true;
		}
	}
	while (!T.Done);
	return T.Total;
}

/**
* Algorithm: Roll until the turn is done or worth at least 10.
* Input: none. Prints: the computer's turn.
* @return the points earned
*/
int PlayComputer()
{
	Turn T;
	int Face;

	cout << "It is now computer's turn\n\n";
	do
	{
		Face = rollDie();
		T.Add(Face);
		cout << "Computer rolled a " << Face << "\nComputer turn total is " << T.Total << "\n";
	}
	while (!(T.Done || T.Total >= 10));	// Holds at 10
	return T.Total;
}

/**
* Algorithm: Write out both entries of the array.
* @param Scores the input, both scores
* Prints: the scoreboard
* @return nothing
*/
void ShowScores(int Scores[])
{
	cout << "computer: " << Scores[COMPUTER] << "\nhuman: " << Scores[HUMAN] << "\n\n";
}

/**
* Algorithm: Switch between the sides until one has 80.
* Input: none. Prints: the game and its winner.
* @return nothing
*/
void game()
{
	int Scores[2] = { 0, 0 };
	Side Up = HUMAN;
	int Points;
	string Winner;

	cout << "Welcome to Jeopardy Dice!\n\n";
	do
	{
		if (Up == HUMAN) Points = PlayHuman();
		else Points = PlayComputer();

		Scores[Up] += Points;	// Bank it
		ShowScores(Scores);
		Up = (Up == HUMAN) ? COMPUTER : HUMAN;
	}
	while (Scores[HUMAN] < 80 && Scores[COMPUTER] < 80);

	if (Scores[HUMAN] >= 80) Winner = "human";
	else Winner = "computer";
	cout << "Congratulations! " + Winner + " won this round of Jeopardy Dice!\n";
}

int main()
{
	srand((unsigned)time(0));
	game();
	return 0;
}
