// CSCI 1300 Spring 2019
// Author: Yuvraj Castellane
// Recitation: 212, TA Odile Marsh
// Project 1 Problem 3

// pseudocode:
// 1) players = [human, computer], both at 0, human starts
// 2) current player rolls until hold (human: types n, computer: total >= 10) or 2/4/5
// 3) bank the turn total, print scores
// 4) if score >= 80 print the winner, else swap players and repeat from 2
#include <bits/stdc++.h>
using namespace std;

struct Player {
    string name, subj, poss;
    int score;
    bool bot;
};

// total forced by each face, -1 = just add it
const int FORCED[7] = {-1, -1, 0, -1, 15, 0, -1};

// algo: rand mod 6 plus 1 | input: none | prints: nothing | returns: 1..6
int rollDie() { return rand() % 6 + 1; }

// algo: bot rolls under 10, human is asked | input: player, turn total | prints: prompt | returns: roll or not
bool go(const Player &p, int t) {
    if (p.bot) return t < 10;
    cout << "Do you want to roll " << (t ? "again" : "a dice") << " (Y/N)?:\n";
    char c; cin >> c; // cin is tied so this flushes
    return tolower(c) == 'y';
}

// algo: roll until hold or a forced total | input: player | prints: rolls, totals | returns: turn total
int turn(const Player &p) {
    cout << "\nIt is now " << p.name << "'s turn\n\n";
    int t = 0;
    while (go(p, t)) {
        int r = rollDie();
        t = FORCED[r] < 0 ? t + r : FORCED[r];
        cout << p.subj << " rolled a " << r << '\n' << p.poss << " turn total is " << t << '\n';
        if (FORCED[r] >= 0) break; // 2, 4, 5
    }
    return t;
}

// algo: loop over the players | input: players | prints: scores | returns: void
void board(const vector<Player> &ps) {
    for (int i = ps.size() - 1; i >= 0; i--) // backwards, computer is listed first
        cout << ps[i].name << ": " << ps[i].score << '\n';
}

// algo: alternate turns until 80 | input: none | prints: whole game | returns: void
void game() {
    vector<Player> ps = {{"human", "You", "Your", 0, false}, {"computer", "Computer", "Computer", 0, true}};
    cout << "Welcome to Jeopardy Dice!\n";
    for (int i = 0;; i ^= 1) { // xor flips 0/1
        ps[i].score += turn(ps[i]);
        board(ps);
        if (ps[i].score >= 80) {
            cout << "\nCongratulations! " << ps[i].name << " won this round of Jeopardy Dice!\n";
            return;
        }
    }
}

int main() {
    ios_base::sync_with_stdio(false);
    game();
}
