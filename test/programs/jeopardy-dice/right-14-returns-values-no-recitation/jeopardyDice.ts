// Eli Novak
// homework
import * as readline from "readline";
import { rollDie } from "./course";

// 1) print the welcome
// 2) ask the human and roll until they say no or roll a 2, 4 or 5
// 3) add the turn total to their score and print the scores
// 4) if they are under 80 the computer rolls until it has 10, then add and print again
// 5) repeat from 2 until a score is 80 or more
// 6) print who won

// Takes a question, prints it, opens readline for one answer and returns that answer in lower case.
function input(question: string): Promise<string> {
  const rl = readline.createInterface({ input: process.stdin, output: process.stdout });
  console.log(question);
  return new Promise(function (resolve) {
    rl.once("line", function (answer) {
      rl.close();
      resolve(answer.toLowerCase());
    });
  });
}

// Takes the turn total and a roll, applies the rules, prints nothing and returns the new total.
function update(total: number, roll: number): number {
  return roll == 4 ? 15 : roll == 2 || roll == 5 ? 0 : total + roll;
}

// Takes both scores and joins them into two lines. Prints nothing, returns the text.
function scoreText(c: number, h: number): string {
  return "computer: " + c + "\nhuman: " + h + "\n";
}

// No inputs. Alternates turns until a score reaches 80, prints the whole game and returns nothing.
async function game() {
  let h = 0, c = 0, who = "";
  console.log("Welcome to Jeopardy Dice!\n");
  while (h < 80 && c < 80) {
    who = who == "human" ? "computer" : "human";
    console.log("It is now " + who + "'s turn\n");
    let total = 0, roll = 1;
    while (roll != 2 && roll != 4 && roll != 5) {
      if (who == "computer" && total >= 10) break;
      if (who == "human" && (await input("Do you want to roll " + (total ? "again" : "a dice") + " (Y/N)?:")) == "n") break;
      roll = rollDie();
      total = update(total, roll);
      console.log((who == "human" ? "You" : "Computer") + " rolled a " + roll);
      console.log((who == "human" ? "Your" : "Computer") + " turn total is " + total);
    }
    if (who == "human") h += total; else c += total;
    console.log(scoreText(c, h));
  }
  console.log("Congratulations! " + who + " won this round of Jeopardy Dice!");
}

function main() {
  game();
}
main();
