// CSCI 1300 Spring 2019
// Author: Yuvraj Castellane
// Recitation: 212, TA Odile Marsh
// Project 1 Problem 2
#include <bits/stdc++.h>
using namespace std;
typedef pair<int,int> pii;

// algo: rand mod 6 plus 1 | input: none | prints: nothing | returns: 1..6
int rollDie() { return rand() % 6 + 1; }

// algo: store pairs until the last one sums to s | input: s | prints: pairs + count | returns: void
void diceSum(int s) {
    if (abs(s - 7) > 5) { cout << "The desired sum should be between 2 and 12\n"; return; } // 7 +- 5
    vector<pii> h; // history
    while (h.empty() || h.back().first + h.back().second != s) {
        int a = rollDie(), b = rollDie();
        h.push_back({a, b});
    }
    for (auto &p : h) cout << "You rolled a " << p.first << " and a " << p.second << '\n';
    cout << "Got a " << s << " in " << h.size() << " rolls!\n";
}

int main() {
    ios_base::sync_with_stdio(false);
    diceSum(2);
    diceSum(0); // out of range
}
