// CS1300 Spring 2019
// Author: Beto Fairweather
// Recitation: 110 - Nell Oyelaran
// Project 1 - Problem 1

/* Algorithm - print the odds below this one first (recursion), then this one
   Input - top, the biggest number
   Prints - odd numbers going up
   Returns - nothing */
void printOddNums (int top)
    {
    if (top < 1)
        return;                     // base case
    if (top % 2 == 0)
        top--;                      // make it odd
    printOddNums (top - 2);
    cout << top << endl;
    }
