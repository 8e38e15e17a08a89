// CS1300 Spring 2019
// Author: Marisol Quennell
// Recitation: 101 - Tobin Ashgrove
// Project 1 - Problem 2

#include <iostream>
#include <cstdlib>
using namespace std;

/*
 * Algorithm: picks a random number from 1 to 6
 * Input parameters: none
 * Output (prints to screen): nothing
 * Returns: the roll (int)
 */
int rollDie()
{
    return random() % 6 + 1;
}

/*
 * Algorithm: rolls two dice until they add up to the desired sum
 *   1. If the sum is impossible, say so
 *   2. Otherwise roll and count until the dice match it
 * Input parameters: desiredSum (int)
 * Output (prints to screen): every pair and the number of rolls
 * Returns: nothing
 */
void diceSum(int desiredSum)
{
    // two dice can only make 2 to 12
    if (desiredSum < 2 || desiredSum > 12)
    {
        cout << "The desired sum should be between 2 and 12" << endl;
    }
    else
    {
        int sum = 0;
        int rolls = 0;
        // keep going until we hit it
        while (sum != desiredSum)
        {
            int die1 = rollDie();
            int die2 = rollDie();
            cout << "You rolled a " << die1 << " and a " << die2 << endl;
            sum = die1 + die2;
            rolls++;
        }
        cout << "Got a " << desiredSum << " in " << rolls << " rolls!" << endl;
    }
}

int main()
{
    // test 1: a normal sum
    diceSum(7);
    // test 2: too big
    diceSum(13);
    return 0;
}
