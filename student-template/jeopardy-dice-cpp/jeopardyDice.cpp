// Course: <course number>
// Author: <your name>
// Recitation: <your recitation>
// Problem: <problem name>

#include <cstdlib>
#include <iostream>
#include <string>
using namespace std;

// TODO: replace this comment with pseudocode that lays out the whole game, step by step.

/**
 * Algorithm: take the remainder of a random number by 6, and add 1.
 * Inputs: none.
 * Prints: nothing.
 * Returns: a whole number from 1 to 6.
 */
int rollDie() {
  return random() % 6 + 1;
}

// TODO: write your helper functions here, above game, each with a comment like the one below.

/**
 * Algorithm: <describe the steps>
 * Inputs: <describe each parameter>
 * Prints: <describe what is printed>
 * Returns: <describe what is returned>
 */
void game() {
  // TODO: write this function.
}

// Leave main as it is. You may add a call of srand, to vary your games.
int main() {
  game();
}
