// CSCI 1300 Spring 2019
// Author: Yuvraj Castellane
// Recitation: 212, TA Odile Marsh
// Project 1 Problem 1
#include <bits/stdc++.h>
using namespace std;

// algo: collect the odds in a vector, then dump it | input: n | prints: odds <= n | returns: void
void printOddNums(int n) {
    vector<int> v;
    for (long long i = 1; i <= n; i += 2) v.push_back(i); // stays empty if n < 1
    for (auto x : v) cout << x << '\n';
}

int main() {
    ios_base::sync_with_stdio(false);
    printOddNums(9);
    printOddNums(-1); // edge case
}
