// CS1300 Spring 2019
// Author: Huxley Baptiste-Lund
// Recitation: 111 - Tobin Ashgrove
// Project 1 - Problem 1

#include <iostream>
using namespace std;

// Algorithm: go through the odd numbers from 1 up to max
// Input: max. Prints: the odd numbers, one per line. Returns: nothing
void printOddNums(int max)
{
    // step by two to stay on the odds
    for (int i = 1; i <= max; i += 2)
    {
        cout << i << endl
    }
}

int main()
{
    printOddNums(9);
    printOddNums(4);
    return 0;
}
