/*****************************************
 * Course:     CSCI 1300, Spring 2019
 * Author:     Thaddeus Nakagawa-Pell
 * Recitation: 108, Wren Halloway
 * Problem:    Project 1, Problem 1
 *****************************************/

#include <iostream>

// Algorithm: The k-th odd number is 2k + 1, so count k upward until that passes the limit.
// Input:     limit, the largest value allowed.
// Output:    Prints one odd number on each line.
// Returns:   Nothing.
void printOddNums( int limit );

int main()
{
    printOddNums( 15 );     // An odd limit is included.
    printOddNums( 8 );      // An even limit stops at 7.
    return 0;
}

void printOddNums( int limit )
{
    // k = 0 gives the first odd number.
    for ( int k = 0; 2 * k + 1 <= limit; k++ )
    {
        std::cout << 2 * k + 1 << std::endl;
    }
}
