// Course: CSCI 1300
// Author: Course staff
// Recitation: all sections
// Problem: printOddNums

#include <iostream>
using namespace std;

/**
 * Algorithm: start at 1, and count up in twos until the number is past max.
 * Inputs: max, the largest number that may be printed.
 * Prints: each positive odd number up to max, one a line.
 * Returns: nothing.
 */
void printOddNums(int max) {
  // When max is below 1, the loop never starts.
  for (int odd = 1; odd <= max; odd += 2) {
    cout << odd << endl;
  }
}

int main() {
  printOddNums(11);
  printOddNums(4);
}
