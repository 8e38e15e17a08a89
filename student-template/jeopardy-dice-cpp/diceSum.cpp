// Course: <course number>
// Author: <your name>
// Recitation: <your recitation>
// Problem: <problem name>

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
 * Algorithm: <describe the steps>
 * Inputs: <describe each parameter>
 * Prints: <describe what is printed>
 * Returns: <describe what is returned>
 */
void diceSum(int desiredSum) {
  // TODO: write this function.
}

int main() {
  diceSum(7);
  // TODO: add at least one more test call.
}
