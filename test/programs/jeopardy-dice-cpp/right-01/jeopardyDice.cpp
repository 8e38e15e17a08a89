// CS1300 Spring 2019
// Author: Marisol Quennell
// Recitation: 101 - Tobin Ashgrove
// Project 1 - Problem 3

/*
 * Pseudocode:
 * 1. Print the welcome message and set both scores to 0
 * 2. While nobody has 80 points
 *    a. The human rolls until they hold or get a 2, 4 or 5
 *    b. Add the turn total to the human's score and print the scores
 *    c. If the human has not won, the computer rolls until it has 10 or gets a 2, 4 or 5
 *    d. Add the turn total to the computer's score and print the scores
 * 3. Congratulate the winner
 */

#include <iostream>
#include <cstdlib>
using namespace std;

/*
 * Algorithm: picks a random number from 1 to 6
 * Input parameters: none
 * Output (prints to screen): nothing
 * Returns: the roll (int)
 */
int rollDie()
{
    return random() % 6 + 1;
}

/*
 * Algorithm: works out the new turn total from a roll
 * Input parameters: total (int), roll (int)
 * Output (prints to screen): nothing
 * Returns: the new turn total (int)
 */
int newTotal(int total, int roll)
{
    if (roll == 2 || roll == 5) // lose everything
    {
        return 0;
    }
    else if (roll == 4) // always exactly 15
    {
        return 15;
    }
    else
    {
        return total + roll;
    }
}

/*
 * Algorithm: asks the human and rolls until they hold or the turn ends
 * Input parameters: none
 * Output (prints to screen): questions, rolls and turn totals
 * Returns: the turn total (int)
 */
int humanTurn()
{
    int total = 0;
    char answer;
    cout << "It is now human's turn" << endl << endl;
    cout << "Do you want to roll a dice (Y/N)?:" << endl;
    cin >> answer;
    while (answer == 'y' || answer == 'Y')
    {
        int roll = rollDie();
        total = newTotal(total, roll);
        cout << "You rolled a " << roll << endl;
        cout << "Your turn total is " << total << endl;
        // these three end the turn
        if (roll == 2 || roll == 4 || roll == 5)
        {
            return total;
        }
        cout << "Do you want to roll again (Y/N)?:" << endl;
        cin >> answer;
    }
    return total;
}

/*
 * Algorithm: rolls until the total is 10 or more or the turn ends
 * Input parameters: none
 * Output (prints to screen): rolls and turn totals
 * Returns: the turn total (int)
 */
int computerTurn()
{
    int total = 0;
    cout << "It is now computer's turn" << endl << endl;
    while (total < 10)
    {
        int roll = rollDie();
        total = newTotal(total, roll);
        cout << "Computer rolled a " << roll << endl;
        cout << "Computer turn total is " << total << endl;
        // a 4 stops the loop by itself because 15 is over 10
        if (roll == 2 || roll == 5)
        {
            break;
        }
    }
    return total;
}

/*
 * Algorithm: shows both scores and a blank line
 * Input parameters: computer (int), human (int)
 * Output (prints to screen): the scores
 * Returns: nothing
 */
void printScores(int computer, int human)
{
    // computer goes on top
    cout << "computer: " << computer << endl;
    cout << "human: " << human << endl << endl;
}

/*
 * Algorithm: alternates turns until someone has 80
 * Input parameters: none
 * Output (prints to screen): the whole game
 * Returns: nothing
 */
void game()
{
    int human = 0;
    int computer = 0;
    cout << "Welcome to Jeopardy Dice!" << endl << endl;
    while (human < 80 && computer < 80)
    {
        human = human + humanTurn();
        printScores(computer, human);
        // the computer only goes if the human has not won
        if (human < 80)
        {
            computer = computer + computerTurn();
            printScores(computer, human);
        }
    }
    if (human >= 80)
    {
        cout << "Congratulations! human won this round of Jeopardy Dice!" << endl;
    }
    else
    {
        cout << "Congratulations! computer won this round of Jeopardy Dice!" << endl;
    }
}

int main()
{
    game();
    return 0;
}
