// Student: Núria Peña Ibáñez
// Subject: CSCI 1300, group of recitation 107
// Exercise 2: sum of the dices
const { rollDie } = require("./course");

// This function receive the sum that we want. It throw two dices many times until is equal.
// In the screen it show all the throws and how many was necessary. It no give back nothing.
function diceSum(suma: number): void {
  if (suma < 2 || suma > 12) {
    // with two dices this is not possible
    console.log("The desired sum should be between 2 and 12");
  } else {
    let dado1 = 0, dado2 = 0, veces = 0;
    while (dado1 + dado2 != suma) {
      dado1 = rollDie();
      dado2 = rollDie();
      veces++; // one intent more
      console.log("You rolled a " + dado1 + " and a " + dado2);
    }
    console.log("Got a " + suma + " in " + veces + " rolls!");
  }
}

function main() {
  diceSum(6);
  diceSum(20);
}
if (require.main === module) {
  main();
}
module.exports = { diceSum };
