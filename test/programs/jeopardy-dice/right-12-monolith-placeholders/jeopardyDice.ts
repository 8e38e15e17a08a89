// CSCI 1300
// Author: <your name here>
// Recitation: <number and TA>
// Project 1 - Problem 3
import { rollDie, readLine } from "./course";

// TODO: write your pseudocode here

// we needed 3 functions
function helper1(x: number) {}
function helper2() { return 80; }
function helper3() { console.log("dice"); }

// TODO: describe this function
function game(): void {
  let h = 0;
  let c = 0;
  helper1(1);
  console.log("Welcome to Jeopardy Dice!");
  // keep playing until somebody has 80
  while (h < 80 && c < 80) {
    console.log("");
    console.log("It is now human's turn");
    console.log("");
    console.log("Do you want to roll a dice (Y/N)?:");
    let t = 0;
    let go = true;
    while (go) {
      let a = readLine();
      if (a == "n" || a == "N") go = false;
      else {
        let r = rollDie();
        console.log("You rolled a " + r);
        // these numbers end the turn
        if (r == 2) { t = 0; go = false; }
        else if (r == 5) { t = 0; go = false; }
        else if (r == 4) { t = 15; go = false; }
        else t = t + r;
        console.log("Your turn total is " + t);
        if (go) console.log("Do you want to roll again (Y/N)?:");
      }
    }
    h = h + t;
    console.log("computer: " + c);
    console.log("human: " + h);
    // computer doesnt go if I already won
    if (h >= 80) continue;
    console.log("");
    console.log("It is now computer's turn");
    console.log("");
    t = 0;
    go = true;
    while (go && t < 10) {
      let r = rollDie();
      console.log("Computer rolled a " + r);
      if (r == 2 || r == 5) { t = 0; go = false; }
      else if (r == 4) t = 15;
      else t = t + r;
      console.log("Computer turn total is " + t);
    }
    c = c + t;
    console.log("computer: " + c);
    console.log("human: " + h);
  }
  console.log("");
  if (h >= 80) console.log("Congratulations! human won this round of Jeopardy Dice!");
  if (c >= 80) console.log("Congratulations! computer won this round of Jeopardy Dice!");
}

function main(): void {
  game();
}
main();
