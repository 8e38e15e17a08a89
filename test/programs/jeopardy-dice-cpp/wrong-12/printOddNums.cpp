// CS1300 Spring 2019
// Author: Mirabel Szeto-Crane
// Recitation: 112 - Tobin Ashgrove
// Project 1 - Problem 1

#include <iostream>
using namespace std;

// Algorithm: go through the odd numbers from 1 up to max
// Input: max. Prints: the odd numbers, one per line. Returns: nothing
void printOddNums(int max)
{
    for (int i = 1; i <= max; i++)
    {
        if (isOdd(i)) // skip the evens
        {
            cout << i << endl;
        }
    }
}

// Algorithm: check the remainder after dividing by 2
// Input: n. Prints: nothing. Returns: true if n is odd
bool isOdd(int n)
{
    return n % 2 == 1;
}

int main()
{
    printOddNums(9);
    printOddNums(4);
    return 0;
}
