// CS1300 Spring 2019
// Author: Cormac Villanueva-Ek
// Recitation: 109 - Tobin Ashgrove
// Project 1 - Problem 1

#include <iostream>
using namespace std;

// Algorithm: go through the odd numbers from 1 up to max
// Input: max. Prints: the odd numbers, one per line. Returns: nothing
void printOddNums(int max)
{
    if (max < 1) // base case
    {
        return;
    }
    printOddNums(max); // do the smaller numbers first
    if (max % 2 == 1)
    {
        cout << max << endl;
    }
}

int main()
{
    printOddNums(9);
    printOddNums(4);
    return 0;
}
