// Course: <CSCI 1300>
// Author: <Wendell Strand>
// Recitation: <102>
// Problem: <Dice Sum>

import { rollDie } from "./course.js";

/**
 * Algorithm: <check too small, check too big, otherwise roll until it matches>
 * Inputs: <desiredSum, the number you want>
 * Prints: <both dice and number of times>
 * Returns: <no return>
 */
function diceSum(desiredSum: number): void {
  var times = 0;
  var added = 0;

  if (desiredSum < 2)
  {
    console.log("The desired sum should be between 2 and 12");
  }
  else if (desiredSum > 12)
  {
    console.log("The desired sum should be between 2 and 12");
  }
  else
  {
    while (added != desiredSum)
    {
      var one = rollDie();
      var two = rollDie();
      added = one + two; //add them together
      times += 1;
      console.log("You rolled a " + one + " and a " + two);
    }
    console.log("Got a " + added + " in " + times + " rolls!");
  }

}

function main(): void {
  diceSum(7);
  diceSum(4);
}

main();
