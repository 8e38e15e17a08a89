import { readLine, rollDie } from "./course.js";

function haggle(): void {}

haggle();
