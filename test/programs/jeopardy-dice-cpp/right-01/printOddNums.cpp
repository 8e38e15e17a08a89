// CS1300 Spring 2019
// Author: Marisol Quennell
// Recitation: 101 - Tobin Ashgrove
// Project 1 - Problem 1

#include <iostream>
using namespace std;

/*
 * Algorithm: prints the positive odd numbers up to max
 *   1. Start a counter at 1
 *   2. While the counter is not past max, print it and add 2
 * Input parameters: max (int)
 * Output (prints to screen): the odd numbers, one per line
 * Returns: nothing
 */
void printOddNums(int max)
{
    int counter = 1; // the first odd number
    while (counter <= max)
    {
        cout << counter << endl;
        counter = counter + 2; // go to the next odd number
    }
}

int main()
{
    // test 1, expected output: 1 3 5 7 9 11
    printOddNums(11);
    // test 2, expected output: nothing
    printOddNums(-4);
    return 0;
}
