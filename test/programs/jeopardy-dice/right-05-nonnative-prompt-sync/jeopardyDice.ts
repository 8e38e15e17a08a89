// Student: Núria Peña Ibáñez
// Subject: CSCI 1300, group of recitation 107
// Exercise 3: game of Jeopardy Dice

/* Steps of the game:
   - we say welcome, the two have 0 points
   - the person throw while she want. 1, 3, 6 is summed; 2, 5 lose all; 4 is 15 and finish
   - we keep her points and show the marker
   - if she not has 80, the machine throw until have 10, and we keep and show also
   - this is repeated until one arrive to 80
   - we say who is the winner */
const { rollDie } = require("./course");
const preguntar = require("prompt-sync")({ sigint: true });

// Receive the points of the turn and the dice, and apply the rules. Not write nothing. Give back the new points.
function calcular(puntos: number, dado: number): number {
  if (dado == 2 || dado == 5) return 0;
  if (dado == 4) return 15; // always 15, also if before was more
  return puntos + dado;
}

// Not receive nothing. Ask to the person and throw until she stop or the dice stop her.
// Write the questions and the throws. Give back the points of the turn.
function turnoPersona(): number {
  let puntos = 0;
  console.log("\nIt is now human's turn\n");
  console.log("Do you want to roll a dice (Y/N)?:");
  let r: string = preguntar("");
  while (r == "y" || r == "Y") {
    const dado = rollDie();
    puntos = calcular(puntos, dado);
    console.log("You rolled a " + dado);
    console.log("Your turn total is " + puntos);
    if (dado == 1 || dado == 3 || dado == 6) {
      console.log("Do you want to roll again (Y/N)?:");
      r = preguntar("");
    } else {
      r = "n"; // is like she said no
    }
  }
  return puntos;
}

// Not receive nothing. The machine throw until have 10 or lose. Write the throws. Give back the points.
function turnoMaquina(): number {
  let puntos = 0;
  console.log("\nIt is now computer's turn\n");
  while (puntos < 10) {
    const dado = rollDie();
    puntos = calcular(puntos, dado);
    console.log("Computer rolled a " + dado);
    console.log("Computer turn total is " + puntos);
    if (puntos == 0) return 0; // it lost the turn
  }
  return puntos;
}

// Receive the points of the two and write them in two lines. No give back nothing.
function marcador(m: number, p: number): void {
  console.log("computer: " + m);
  console.log("human: " + p);
}

// Make the turns one after other until 80. Not receive and no give back nothing. Write the welcome and the winner.
function game(): void {
  let p = 0, m = 0;
  console.log("Welcome to Jeopardy Dice!");
  while (p < 80 && m < 80) {
    p += turnoPersona();
    marcador(m, p);
    // the machine only play if the person did not win yet
    if (p < 80) {
      m += turnoMaquina();
      marcador(m, p);
    }
  }
  console.log("\nCongratulations! " + (p >= 80 ? "human" : "computer") + " won this round of Jeopardy Dice!");
}

function main() {
  game();
}
if (require.main === module) {
  main();
}
module.exports = { game };
