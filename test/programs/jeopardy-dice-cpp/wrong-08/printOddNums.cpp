// CS1300 Spring 2019
// Author: Tamsin Oakhollow
// Recitation: 108 - Tobin Ashgrove
// Project 1 - Problem 1

#include <iostream>
using namespace std;

// Algorithm: go through the odd numbers from 1 up to max
// Input: max. Prints: the odd numbers, one per line. Returns: nothing
void printOddNums(int max)
{
    int i = 1;
    while (i <= max)
    {
        // only print the odd ones
        if (i % 2 == 1)
        {
            cout << i << endl;
            i++;
        }
    }
}

int main()
{
    printOddNums(9);
    printOddNums(4);
    return 0;
}
