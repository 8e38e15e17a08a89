// CS1300 Spring 2019
// Author: Anouk Delacroix-Bell
// Recitation: 106 - Tobin Ashgrove
// Project 1 - Problem 1

#include <iostream>
using namespace std;

// Algorithm: go through the odd numbers from 1 up to max
// Input: max. Prints: the odd numbers, one per line. Returns: nothing
void printOddNums(int max)
{
    if (max < 1)
    {
        return;
    }
    int count = (max + 1) / 2; // how many odds there are
    int odds[count];
    for (int i = 0; i < count; i++)
    {
        odds[i] = 2 * i + 1;
    }
    // now print them
    for (int i = 0; i <= count; i++) cout << odds[i] << endl;
}

int main()
{
    printOddNums(9);
    printOddNums(4);
    return 0;
}
