/*****************************************
 * Course:     CSCI 1300, Spring 2019
 * Author:     Thaddeus Nakagawa-Pell
 * Recitation: 108, Wren Halloway
 * Problem:    Project 1, Problem 3
 *****************************************/

// Pseudocode:
//   Step 1. Welcome the player. The human is first.
//   Step 2. Announce whose turn it is and set the turn total to zero.
//   Step 3. Roll while the human says yes, or while the computer has under 10.
//           A 2 or 5 ends the turn with 0, and a 4 ends it with 15.
//   Step 4. Bank the turn total and display both scores.
//   Step 5. If that player has 80, congratulate them. Otherwise switch and go to step 2.

#include <cctype>
#include <cstdlib>
#include <iostream>
#include <string>

const int WINNING_SCORE = 80;
const int COMPUTER_HOLD = 10;

// Algorithm: Reduce a random number to the range 1 to 6.
// Input:     None.
// Output:    Prints nothing.
// Returns:   The face of the die.
int rollDie();

// Algorithm: Ask the proper question, read a line and examine its first letter.
// Input:     firstRoll, true at the start of a turn.
// Output:    Prints the question.
// Returns:   True if the human wishes to roll.
bool wantsToRoll( bool firstRoll );

// Algorithm: Change the turn total according to the roll.
// Input:     roll; turnTotal and finished, by reference.
// Output:    Prints nothing.
// Returns:   Nothing.
void scoreRoll( int roll, int& turnTotal, bool& finished );

// Algorithm: Roll until the player holds or the turn is ended, then bank the total.
// Input:     isHuman; that player's score, by reference.
// Output:    Prints each roll and turn total.
// Returns:   Nothing.
void takeTurn( bool isHuman, int& score );

// Algorithm: Alternate turns until one side reaches the winning score.
// Input:     None.
// Output:    Prints the greeting, the scores and the winner.
// Returns:   Nothing.
void game();

int rollDie()
{
    return random() % 6 + 1;
}

bool wantsToRoll( bool firstRoll )
{
    std::string line;
    std::cout << ( firstRoll ? "Do you want to roll a dice (Y/N)?:"
                             : "Do you want to roll again (Y/N)?:" ) << std::endl;
    std::getline( std::cin, line );

    // Accept either case.
    return !line.empty() && std::toupper( line.at( 0 ) ) == 'Y';
}

void scoreRoll( int roll, int& turnTotal, bool& finished )
{
    // Only 1, 3 and 6 let the turn continue.
    finished = true;
    if      ( roll == 4 )              turnTotal = 15;
    else if ( roll == 2 || roll == 5 ) turnTotal = 0;
    else
    {
        turnTotal += roll;
        finished = false;
    }
}

void takeTurn( bool isHuman, int& score )
{
    int  turnTotal = 0;
    bool finished  = false;

    // The human is asked; the computer follows its rule.
    while ( !finished && ( isHuman ? wantsToRoll( turnTotal == 0 ) : turnTotal < COMPUTER_HOLD ) )
    {
        int roll = rollDie();
        scoreRoll( roll, turnTotal, finished );
        std::cout << ( isHuman ? "You" : "Computer" ) << " rolled a " << roll << std::endl;
        std::cout << ( isHuman ? "Your" : "Computer" ) << " turn total is " << turnTotal << std::endl;
    }
    score += turnTotal;
}

void game()
{
    int  humanScore = 0, computerScore = 0;
    bool isHuman = true;
    std::string name;

    std::cout << "Welcome to Jeopardy Dice!" << std::endl << std::endl;
    while ( humanScore < WINNING_SCORE && computerScore < WINNING_SCORE )
    {
        name = isHuman ? "human" : "computer";
        std::cout << "It is now " << name << "'s turn" << std::endl << std::endl;
        takeTurn( isHuman, isHuman ? humanScore : computerScore );
        std::cout << "computer: " << computerScore << std::endl
                  << "human: " << humanScore << std::endl << std::endl;
        isHuman = !isHuman;
    }

    // Whoever moved last is the winner.
    std::cout << "Congratulations! " << name << " won this round of Jeopardy Dice!" << std::endl;
}

int main()
{
    game();
    return 0;
}
