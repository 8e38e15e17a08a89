// Course: CSCI 1300
// Author: Course staff
// Recitation: all sections
// Problem: jeopardyDice

#include <cstdlib>
#include <iostream>
#include <string>
using namespace std;

// The whole game:
// 1. Welcome the player. Both scores start at 0, and the human goes first.
// 2. Say whose turn it is, and play that turn.
//    The human rolls for as long as they answer yes.
//    The computer rolls until its turn total is 10 or more.
//    A 2, 4 or 5 ends either side's turn.
// 3. Add the turn total to that side's score, and print both scores.
// 4. If that side now has 80 or more, it wins. Otherwise go back to step 2 with the other side.

const int WINNING_SCORE = 80;
const int COMPUTER_HOLDS_AT = 10;
const int TOTAL_AFTER_FOUR = 15;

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
 * Algorithm: a 2 or 5 wipes the total out, a 4 replaces it, and any other roll is added to it.
 * Inputs: the turn total so far, and the roll.
 * Prints: nothing.
 * Returns: the new turn total.
 */
int applyRoll(int turnTotal, int roll) {
  if (roll == 2 || roll == 5) {
    return 0;
  }
  if (roll == 4) {
    return TOTAL_AFTER_FOUR;
  }
  return turnTotal + roll;
}

/**
 * Algorithm: compare the roll with the three faces that end a turn.
 * Inputs: the roll.
 * Prints: nothing.
 * Returns: true when the turn is over.
 */
bool endsTurn(int roll) {
  return roll == 2 || roll == 4 || roll == 5;
}

/**
 * Algorithm: print the question, and read one letter.
 * Inputs: the question to ask.
 * Prints: the question.
 * Returns: true when the answer is y or Y.
 */
bool saysYes(string question) {
  cout << question << endl;
  char answer = 'n';
  cin >> answer;
  return answer == 'y' || answer == 'Y';
}

/**
 * Algorithm: ask before each roll, and stop on a no or on a roll that ends the turn.
 * Inputs: none.
 * Prints: the questions, each roll and each turn total.
 * Returns: the points to bank.
 */
int humanTurn() {
  int turnTotal = 0;
  bool rolling = saysYes("Do you want to roll a dice (Y/N)?:");
  while (rolling) {
    int roll = rollDie();
    turnTotal = applyRoll(turnTotal, roll);
    cout << "You rolled a " << roll << endl;
    cout << "Your turn total is " << turnTotal << endl;
    // After a roll that ends the turn, the question is not asked.
    rolling = !endsTurn(roll) && saysYes("Do you want to roll again (Y/N)?:");
  }
  return turnTotal;
}

/**
 * Algorithm: roll until the total is high enough to hold, or a roll ends the turn.
 * Inputs: none.
 * Prints: each roll and each turn total.
 * Returns: the points to bank.
 */
int computerTurn() {
  int turnTotal = 0;
  bool rolling = true;
  while (rolling) {
    int roll = rollDie();
    turnTotal = applyRoll(turnTotal, roll);
    cout << "Computer rolled a " << roll << endl;
    cout << "Computer turn total is " << turnTotal << endl;
    rolling = !endsTurn(roll) && turnTotal < COMPUTER_HOLDS_AT;
  }
  return turnTotal;
}

/**
 * Algorithm: print one line for each side, and then a blank line.
 * Inputs: the two scores.
 * Prints: the scores, the computer's first.
 * Returns: nothing.
 */
void printScores(int computerScore, int humanScore) {
  cout << "computer: " << computerScore << endl;
  cout << "human: " << humanScore << endl;
  cout << endl;
}

/**
 * Algorithm: let the two sides take turns until one has banked enough to win.
 * Inputs: none.
 * Prints: the whole game.
 * Returns: nothing.
 */
void game() {
  int humanScore = 0;
  int computerScore = 0;
  string player = "human";

  cout << "Welcome to Jeopardy Dice!" << endl;
  cout << endl;
  while (true) {
    cout << "It is now " << player << "'s turn" << endl;
    cout << endl;
    if (player == "human") {
      humanScore += humanTurn();
    } else {
      computerScore += computerTurn();
    }
    printScores(computerScore, humanScore);

    // Only banked points count, so this is the one place where the game can end.
    if (humanScore >= WINNING_SCORE || computerScore >= WINNING_SCORE) {
      break;
    }
    player = player == "human" ? "computer" : "human";
  }
  cout << "Congratulations! " << player << " won this round of Jeopardy Dice!" << endl;
}

int main() {
  game();
}
