/**
 * CS 0004, Project 2: Dice Blackjack
 * @author Hannah Lindqvist
 * Recitation: Friday 10:00
 */
import { rollDie } from "./course";

const FACES = [[], [4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const roll = document.querySelector<HTMLButtonElement>("#roll")!;
const stay = document.querySelector<HTMLButtonElement>("#stay")!;
const reset = document.querySelector<HTMLButtonElement>("#reset")!;
let playerTotal = 0;
let computerTotal = 0;

/**
 * Looks up the pattern for a face and displays it as dots.
 * @param face - 1 to 6, or 0 for blank
 * @returns nothing
 */
function drawDie(face: number): void {
  // Cells are numbered left to right, top to bottom.
  document.querySelectorAll("#die .pip").forEach((pip, i) => pip.classList.toggle("on", FACES[face].includes(i)));
}

/**
 * Rolls for one side and displays the die, the list item and the total.
 * @param side - "player" or "computer"
 * @param total - that side's total so far
 * @returns the new total
 */
function rollFor(side: string, total: number): number {
  const face = rollDie();
  const item = document.createElement("li");
  item.textContent = String(face);
  // The ids begin with the side's name.
  document.getElementById(`${side}-rolls`)!.appendChild(item);
  document.getElementById(`${side}-total`)!.textContent = String(total + face);
  drawDie(face);
  return total + face;
}

/**
 * Displays the result and switches the buttons to match.
 * @param message - the result, or "" during play
 * @returns nothing
 */
function setResult(message: string): void {
  document.getElementById("winner")!.textContent = message;
  // Any message means the round has ended.
  roll.disabled = stay.disabled = message !== "";
  reset.disabled = message === "";
}

roll.addEventListener("click", () => {
  playerTotal = rollFor("player", playerTotal);
  if (playerTotal > 21) setResult("Computer wins!");
});

stay.addEventListener("click", () => {
  while (computerTotal < 18) computerTotal = rollFor("computer", computerTotal);
  if (computerTotal > 21 || playerTotal > computerTotal) setResult("You win!");
  else setResult(playerTotal === computerTotal ? "It's a tie!" : "Computer wins!");
});

reset.addEventListener("click", () => {
  playerTotal = computerTotal = 0;
  for (const side of ["player", "computer"]) {
    document.getElementById(`${side}-rolls`)!.replaceChildren();
    document.getElementById(`${side}-total`)!.textContent = "0";
  }
  drawDie(0);
  setResult("");
});
