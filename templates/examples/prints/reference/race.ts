import { readLine, rollDie } from "./course.js";

function race(): void {
  let total = 0;
  while (total < 10) {
    console.log("Roll (y/n)?");
    if (readLine() !== "y") {
      console.log(`You stopped at ${total}.`);
      return;
    }
    const roll = rollDie();
    total += roll;
    console.log(`You rolled a ${roll}, and have ${total}.`);
  }
  console.log("You made it!");
}

race();
