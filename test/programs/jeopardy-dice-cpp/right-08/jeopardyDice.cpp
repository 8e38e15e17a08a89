// cs1300 spring 2019
// author: noor vandersloot
// recitation: 303 - emeka thorne
// project 1 problem 3

// pseudocode
// first print welcome
// then the human rolls until they say n or get a 2, 5 (0 points) or 4 (15 points)
// then add their points and print the scores, and if they have 80 they win
// otherwise the computer rolls the same way until it has 10 or more
// then add its points and print the scores, and if it has 80 it wins
// repeat until someone wins

// this function asks the user and rolls until they stop or the dice stop them. no
// input parameters, prints the questions and rolls, returns the turn total
int player() {
    int t = 0; int d; char yn;
    cout << "It is now human's turn" << endl;
    cout << "" << endl;
    cout << "Do you want to roll a dice (Y/N)?:" << endl;
    cin >> yn;
    while (yn == 'Y' || yn == 'y') {
        d = rollDie();
        cout << "You rolled a " << d << endl;
        // turn enders
        if (d == 2 || d == 5) { cout << "Your turn total is 0" << endl; return 0; }
        if (d == 4) { cout << "Your turn total is 15" << endl; return 15; }
        t = t + d;
    cout << "Your turn total is " << t << endl;
    cout << "Do you want to roll again (Y/N)?:" << endl;
    cin >> yn;
    }
    return t;
}
// this function rolls for the computer until it has 10 or the dice stop it. no
// input parameters, prints the rolls, returns the turn total
int comp() {
    int t = 0; int d;
    cout << "It is now computer's turn" << endl;
    cout << "" << endl;
    while (t < 10) {
        d = rollDie();
        cout << "Computer rolled a " << d << endl;
        // same as the player
        if (d == 2 || d == 5) { cout << "Computer turn total is 0" << endl; return 0; }
        if (d == 4) { cout << "Computer turn total is 15" << endl; return 15; }
        t = t + d;
    cout << "Computer turn total is " << t << endl;
    }
    return t;
}
// this function shows the scores and checks for a winner. it takes both scores as
// input, prints them (and congratulations if one is 80) and doesnt return anything
void update(int p, int c) {
    cout << "computer: " << c << endl;
    cout << "human: " << p << endl;
    cout << "" << endl;
    // see if anyone won
    if (p >= 80) { cout << "Congratulations! human won this round of Jeopardy Dice!" << endl; }
    if (c >= 80) { cout << "Congratulations! computer won this round of Jeopardy Dice!" << endl; }
}
// this function runs the turns until someone has 80. no input parameters, prints the
// game and doesnt return anything
void game() {
    int p = 0; int c = 0;
    cout << "Welcome to Jeopardy Dice!" << endl;
    cout << "" << endl;
    while (true) {
        p = p + player(); update(p, c);
        if (p >= 80) { return; } // human won
        c = c + comp(); update(p, c);
        if (c >= 80) { return; } // computer won
    }
}
