// Course: <CSCI 1300>
// Author: <Wendell Strand>
// Recitation: <102>
// Problem: <Jeopardy Dice>

import { readLine, rollDie } from "./course.js";

// First the person rolls as many times as they want.
// Then their points go in hScore.
// Then the computer rolls to 10 and its points go in cScore.
// Keep going while both are under 80.
// Last print the winner.

var hScore = 0;
var cScore = 0;

/**
 * Algorithm: <prints the scores>
 * Inputs: <none, uses the variables at the top>
 * Prints: <cScore and hScore>
 * Returns: <no return>
 */
function Scores(): void
{
  console.log("computer: " + cScore);
  console.log("human: " + hScore);
  console.log("");
}

/**
 * Algorithm: <checks for y or Y>
 * Inputs: <letter that was typed>
 * Prints: <no print>
 * Returns: <true or false>
 */
function IsYes(letter: string): boolean
{
  if (letter == "y")
  {
    return true;
  }
  if (letter == "Y")
  {
    return true;
  }
  return false;
}

/**
 * Algorithm: <does the persons turn and adds it to hScore>
 * Inputs: <none>
 * Prints: <questions and rolls>
 * Returns: <no return>
 */
function Person(): void
{
  var temp = 0;
  console.log("It is now human's turn");
  console.log("");
  console.log("Do you want to roll a dice (Y/N)?:");

  while (IsYes(readLine()) == true)
  {
    var num = rollDie();
    console.log("You rolled a " + num);
    if (num == 2 || num == 5)
    {
      temp = 0;
      console.log("Your turn total is " + temp);
      break;
    }
    if (num == 4)
    {
      temp = 15;
      console.log("Your turn total is " + temp);
      break;
    }
    //has to be 1 3 or 6 now
    temp += num;
    console.log("Your turn total is " + temp);
    console.log("Do you want to roll again (Y/N)?:");
  }

  hScore += temp;
}

/**
 * Algorithm: <does the computers turn and adds it to cScore>
 * Inputs: <none>
 * Prints: <rolls>
 * Returns: <no return>
 */
function Computer(): void
{
  var temp2 = 0;
  console.log("It is now computer's turn");
  console.log("");

  while (temp2 < 10)
  {
    var num2 = rollDie();
    console.log("Computer rolled a " + num2);
    if (num2 == 2 || num2 == 5)
    {
      temp2 = 0;
      console.log("Computer turn total is " + temp2);
      break;
    }
    if (num2 == 4)
    {
      temp2 = 15;
      console.log("Computer turn total is " + temp2);
      break;
    }
    temp2 += num2;
    console.log("Computer turn total is " + temp2);
  }

  cScore += temp2;
}

/**
 * Algorithm: <calls the other functions until 80>
 * Inputs: <none>
 * Prints: <welcome and winner>
 * Returns: <no return>
 */
function game(): void {
  hScore = 0;
  cScore = 0;
  console.log("Welcome to Jeopardy Dice!");
  console.log("");

  //main loop
  while (hScore < 80 && cScore < 80)
  {
    Person();
    Scores();
    Computer();
    Scores();
  }

  if (hScore >= 80)
  {
    console.log("Congratulations! human won this round of Jeopardy Dice!");
  }
  else
  {
    console.log("Congratulations! computer won this round of Jeopardy Dice!");
  }
}

// Leave main as it is.
function main(): void {
  game();
}

main();
