// CS1300 Spring 2019
// Author: Beto Fairweather
// Recitation: 110 - Nell Oyelaran
// Project 1 - Problem 3

/* Pseudocode
   - welcome the player
   - even turns are the human's and odd turns are the computer's
   - the human rolls until they say no, the computer until it has 10
   - a 2 or 5 ends a turn with 0 and a 4 ends it with 15
   - after each turn add the points and print the scores
   - when somebody has 80, stop and say who won */

/* Algorithm - random number from one to six
   Input - none
   Prints - nothing
   Returns - the roll */
int rollDie ()
    {
    return (random() % 6) + 1;
    }

/* Algorithm - apply the rules, then ask or decide, and call itself for the next roll
   Input - who is playing, and their points so_far this turn
   Prints - questions, rolls and totals
   Returns - the final turn total */
int keep_rolling (string who, int so_far)
    {
    if (who == "human")
        {
        string reply;
        cout << "Do you want to roll ";
        if (so_far > 0) cout << "again"; else cout << "a dice";
        cout << " (Y/N)?:" << endl;
        cin >> reply;
        if (reply[0] != 'y' && reply[0] != 'Y')
            return so_far;          // hold
        }
    else if (so_far >= 10)
        return so_far;              // computer holds

    int die = rollDie ();
    if (die == 4) so_far = 15;
    else if (die % 3 == 2) so_far = 0;      // thats 2 and 5
    else so_far += die;

    if (who == "human")
        cout << "You rolled a " << die << endl << "Your turn total is " << so_far << endl;
    else
        cout << "Computer rolled a " << die << endl << "Computer turn total is " << so_far << endl;

    if (die == 4 || so_far == 0)
        return so_far;              // turn is over
    return keep_rolling (who, so_far);
    }

/* Algorithm - even turn numbers belong to the human
   Input - turn_no
   Prints - nothing
   Returns - the name of the player */
string whose_turn (int turn_no)
    {
    if (turn_no % 2 == 0)           // turn 0 is first
        return "human";
    return "computer";
    }

/* Algorithm - show each score on a line
   Input - c and h, the scores
   Prints - the scores
   Returns - nothing */
void score_lines (int c, int h)
    {
    cout << "computer: " << c << endl << "human: " << h << endl;
    }

/* Algorithm - play turns until the higher score is 80
   Input - none
   Prints - the game
   Returns - nothing */
void game ()
    {
    int h = 0, c = 0;
    string who;
    cout << "Welcome to Jeopardy Dice!" << endl;
    for (int turn_no = 0; max (h, c) < 80; turn_no++)
        {
        who = whose_turn (turn_no);
        cout << endl << "It is now " << who << "'s turn" << endl << endl;
        int points = keep_rolling (who, 0);
        if (who == "human") h += points; else c += points;      // bank
        score_lines (c, h);
        }
    cout << endl << "Congratulations! " << who << " won this round of Jeopardy Dice!" << endl;
    }
