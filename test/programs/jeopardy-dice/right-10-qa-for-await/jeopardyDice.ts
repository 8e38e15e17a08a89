/*
Aisha Rahman
Computer Science 1: Starting Computing (1300)
Rec. section 015
Project One, Question Three

How does the game go?
First, welcome the player and ask if they want to roll.
For every yes, roll. Add a 1, 3 or 6. A 2 or 5 is zero and a 4 is fifteen, and both end the turn.
When the turn ends, save the points and show the scores.
If the player has 80 they win. If not, the computer rolls until it has 10 and saves its points.
If the computer has 80 it wins. If not, start over with the player.
*/
import { createInterface } from "readline";
import { rollDie } from "./course";

interface Points { human: number; computer: number }

/*
What does it do? Rolls once and uses the rules.
What goes in? The turn total and the two words that start the lines.
What shows up? The roll and the new total.
What comes back? The new total and the roll.
*/
function oneRoll(total: number, word1: string, word2: string): [number, number] {
  const die = rollDie();
  total += die;
  // the special numbers overwrite what I just added
  if (die == 2 || die == 5) total = 0;
  if (die == 4) total = 15;
  console.log(word1 + " rolled a " + die);
  console.log(word2 + " turn total is " + total);
  return [total, die];
}

/*
What does it do? Lists the scores.
What goes in? The points.
What shows up? Two score lines and a blank one.
What comes back? Nothing.
*/
function show(points: Points): void {
  console.log("computer: " + points.computer);
  console.log("human: " + points.human);
  console.log("");
}

/*
What does it do? Rolls for the computer until 10 or a bust.
What goes in? Nothing.
What shows up? The heading and the rolls.
What comes back? The turn total.
*/
function computerGoes(): number {
  console.log("It is now computer's turn\n");
  let total = 0;
  do {
    [total] = oneRoll(total, "Computer", "Computer");
  } while (total >= 1 && total <= 9); // 0 means it busted
  return total;
}

/*
What does it do? Goes through the typed answers until somebody wins.
What goes in? Nothing.
What shows up? The welcome, the questions and the winner.
What comes back? Nothing.
*/
async function game() {
  const points: Points = { human: 0, computer: 0 };
  const opening = "It is now human's turn\n\nDo you want to roll a dice (Y/N)?:";
  let total = 0, die = 0;
  console.log("Welcome to Jeopardy Dice!\n");
  console.log(opening);
  const reader = createInterface({ input: process.stdin, crlfDelay: Infinity });
  for await (const answer of reader) {
    if (answer.trim().toLowerCase().startsWith("y")) {
      [total, die] = oneRoll(total, "You", "Your");
      if (die == 1 || die % 3 == 0) {
        console.log("Do you want to roll again (Y/N)?:");
        continue; // still my turn
      }
    }
    // my turn is over so save the points
    points.human += total;
    total = 0;
    show(points);
    if (points.human >= 80) break;
    points.computer += computerGoes();
    show(points);
    if (points.computer >= 80) break;
    console.log(opening);
  }
  reader.close();
  console.log("Congratulations! " + (points.human >= 80 ? "human" : "computer") + " won this round of Jeopardy Dice!");
}

function main() {
  game();
}

process.on("SIGINT", () => process.exit(1));
main();
