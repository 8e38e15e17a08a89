import { readLine, rollDie } from "./course.js";

function haggle(): void {
  console.log("Welcome to the market!");
  let price = 20;
  while (price > 12) {
    console.log(`The price is ${price}. Haggle (y/n)?`);
    if (readLine() !== "y") {
      console.log(`You paid ${price}.`);
      return;
    }
    const roll = rollDie();
    price -= roll;
    console.log(`The seller takes off ${roll}.`);
  }
  console.log(`Sold for ${price}, and no less.`);
}

haggle();
