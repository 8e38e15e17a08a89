/*****************************************
 * Course:     CSCI 1300, Spring 2019
 * Author:     Thaddeus Nakagawa-Pell
 * Recitation: 108, Wren Halloway
 * Problem:    Project 1, Problem 2
 *****************************************/

#include <cstdlib>
#include <iostream>

// Algorithm: Reduce a random number to the range 1 to 6.
// Input:     None.
// Output:    Prints nothing.
// Returns:   The face of the die.
int rollDie();

// Algorithm: Roll two dice, in order, into the caller's variables.
// Input:     left and right, by reference.
// Output:    Prints the pair.
// Returns:   Nothing.
void rollPair( int& left, int& right );

// Algorithm: Check the target, then roll pairs until one matches it.
// Input:     target, the desired sum.
// Output:    Prints the number of pairs, or an error.
// Returns:   Nothing.
void diceSum( int target );

int main()
{
    diceSum( 6 );       // Valid.
    diceSum( 100 );     // Invalid.
    return 0;
}

int rollDie()
{
    return random() % 6 + 1;
}

void rollPair( int& left, int& right )
{
    // The left die is rolled first.
    left  = rollDie();
    right = rollDie();
    std::cout << "You rolled a " << left << " and a " << right << std::endl;
}

void diceSum( int target )
{
    if ( !( 2 <= target && target <= 12 ) )
    {
        std::cout << "The desired sum should be between 2 and 12" << std::endl;
        return;
    }

    int left, right;        // rollPair fills these in.
    int attempts = 1;
    rollPair( left, right );
    while ( left + right != target )
    {
        rollPair( left, right );
        attempts++;
    }
    std::cout << "Got a " << target << " in " << attempts << " rolls!" << std::endl;
}
