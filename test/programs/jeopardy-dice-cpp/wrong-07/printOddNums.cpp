// CS1300 Spring 2019
// Author: Ravi Stroud-Imani
// Recitation: 107 - Tobin Ashgrove
// Project 1 - Problem 1

#include <iostream>
#include <string>
using namespace std;

// Algorithm: go through the odd numbers from 1 up to max
// Input: max. Prints: the odd numbers, one per line. Returns: nothing
void printOddNums(int max)
{
    for (int i = 1; i <= max; i++)
    {
        // a number is odd if its last digit is
        string digits = to_string(i);
        char last = digits.at(digits.length());
        if (last == '1' || last == '3' || last == '5' || last == '7' || last == '9')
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
