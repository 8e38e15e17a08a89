// Course: <course number>
// Author: <your name>
// Recitation: <your recitation>
// Problem: <problem name>

#include <iostream>
using namespace std;

/**
 * Algorithm: <describe the steps>
 * Inputs: <describe each parameter>
 * Prints: <describe what is printed>
 * Returns: <describe what is returned>
 */
void printOddNums(int max) {
  // TODO: write this function.
}

int main() {
  printOddNums(11);
  // TODO: add at least one more test call.
}
