import { readLine, rollDie } from "./course.js";

function race(): void {
  // TODO: write this function.
}

race();
