// CS1300 Spring 2019
// Author: Jory Malmgren
// Recitation: 105 - Tobin Ashgrove
// Project 1 - Problem 1

#include <iostream>
using namespace std;

// Algorithm: go through the odd numbers from 1 up to max
// Input: max. Prints: the odd numbers, one per line. Returns: nothing
void printOddNums(int max)
{
    for (int i = 0; i <= max; i++)
    {
        // odd numbers leave a remainder
        if (2 % i != 0)
        {
            cout << i << endl;
        }
    }
}

int main()
{
    printOddNums(9);
    printOddNums(4);
    return 0;
}
