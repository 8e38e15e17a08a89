// CS1300 Spring 2019
// Author: Philippa Nwosu-Grant
// Recitation: 104 - Tobin Ashgrove
// Project 1 - Problem 2

#include <iostream>
#include <cstdlib>
using namespace std;

// Algorithm: pick a random number from 1 to 6
// Input: none. Prints: nothing. Returns: the roll
int rollDie()
{
    return random() % 6 + 1;
}

// Algorithm: roll two dice and add them
// Input: none. Prints: the pair. Returns: the sum
int rollPair()
{
    int a = rollDie();
    int b = rollDie();
    int sum = a + b;
    cout << "You rolled a " << a << " and a " << b << endl;
}

// Algorithm: roll two dice until they add up to desiredSum
// Input: desiredSum. Prints: each pair and the count. Returns: nothing
void diceSum(int desiredSum)
{
    // two dice can only make 2 to 12
    if (desiredSum < 2 || desiredSum > 12)
    {
        cout << "The desired sum should be between 2 and 12" << endl;
        return;
    }

    int rolls = 1;
    while (rollPair() != desiredSum) // until we get it
    {
        rolls++;
    }
    cout << "Got a " << desiredSum << " in " << rolls << " rolls!" << endl;
}

int main()
{
    diceSum(8);
    diceSum(13);
    return 0;
}
