// Course: CSCI 1300
// Author: Course staff
// Recitation: all sections
// Problem: diceSum

#include <cstdlib>
#include <iostream>
using namespace std;

/**
 * Algorithm: take the remainder of a random number by 6, and add 1.
 * Inputs: none.
 * Prints: nothing.
 * Returns: a whole number from 1 to 6.
 */
int rollDie() {
  return random() % 6 + 1;
}

/**
 * Algorithm: refuse a sum that two dice cannot make. Otherwise roll pairs, and count them, until one makes it.
 * Inputs: desiredSum, the sum to wait for.
 * Prints: each pair, and then how many pairs it took.
 * Returns: nothing.
 */
void diceSum(int desiredSum) {
  if (desiredSum < 2 || desiredSum > 12) {
    cout << "The desired sum should be between 2 and 12" << endl;
    return;
  }

  int pairs = 0;
  int sum;
  // There is always at least one pair, so the test comes after the rolls.
  do {
    int first = rollDie();
    int second = rollDie();
    cout << "You rolled a " << first << " and a " << second << endl;
    sum = first + second;
    pairs++;
  } while (sum != desiredSum);
  cout << "Got a " << desiredSum << " in " << pairs << " rolls!" << endl;
}

int main() {
  diceSum(7);
  diceSum(13);
}
