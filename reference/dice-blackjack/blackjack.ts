// Course: CS 0004
// Author: Course staff
// Recitation: all sections
// Problem: Dice Blackjack

import { rollDie } from "./course.js";

const LIMIT = 21;
const COMPUTER_STAYS_AT = 18;

// One picture for each face, from "no roll yet" to 6. An o is a dot, and the cells run in three rows of three.
const FACES = [".........", "....o....", "o.......o", "o...o...o", "o.o...o.o", "o.o.o.o.o", "o.oo.oo.o"];

const playerList = document.getElementById("player-rolls") as HTMLElement;
const computerList = document.getElementById("computer-rolls") as HTMLElement;
const playerTotalBox = document.getElementById("player-total") as HTMLElement;
const computerTotalBox = document.getElementById("computer-total") as HTMLElement;
const winnerBox = document.getElementById("winner") as HTMLElement;
const rollButton = document.getElementById("roll") as HTMLButtonElement;
const stayButton = document.getElementById("stay") as HTMLButtonElement;
const resetButton = document.getElementById("reset") as HTMLButtonElement;

let playerTotal = 0;
let computerTotal = 0;

/**
 * Algorithm: switch each cell of the die on or off, to match the picture of the face.
 * Inputs: the face, or 0 for a blank die.
 * Shows: the die.
 * Returns: nothing.
 */
function drawDie(face: number): void {
  const picture = FACES[face] ?? "";
  document.querySelectorAll("#die .pip").forEach((pip, cell) => {
    pip.classList.toggle("on", picture[cell] === "o");
  });
}

/**
 * Algorithm: roll once, draw the die, and add the roll to the end of a list.
 * Inputs: the list of the side that rolls.
 * Shows: the die and the new item.
 * Returns: the roll.
 */
function rollInto(list: HTMLElement): number {
  const roll = rollDie();
  const item = document.createElement("li");
  item.textContent = String(roll);
  list.append(item);
  drawDie(roll);
  return roll;
}

/**
 * Algorithm: show both totals and the result, and enable the buttons that can be used now.
 * Inputs: the result, which is empty while the round goes on.
 * Shows: the totals, the winner box and the buttons.
 * Returns: nothing.
 */
function show(result: string): void {
  const over = result !== "";
  playerTotalBox.textContent = String(playerTotal);
  computerTotalBox.textContent = String(computerTotal);
  winnerBox.textContent = result;
  rollButton.disabled = over;
  stayButton.disabled = over;
  resetButton.disabled = !over;
}

/**
 * Algorithm: add one roll to the player's total. Over the limit, the player loses at once.
 * Inputs: none.
 * Shows: the roll, and the result if the round is over.
 * Returns: nothing.
 */
function playerRolls(): void {
  playerTotal += rollInto(playerList);
  show(playerTotal > LIMIT ? "Computer wins!" : "");
}

/**
 * Algorithm: play the computer's whole turn, and then compare the totals.
 * Inputs: none.
 * Shows: the computer's rolls, and the result.
 * Returns: nothing.
 */
function playerStays(): void {
  // The computer takes no notice of the player's total.
  while (computerTotal < COMPUTER_STAYS_AT) {
    computerTotal += rollInto(computerList);
  }
  if (computerTotal > LIMIT || playerTotal > computerTotal) {
    show("You win!");
  } else if (playerTotal === computerTotal) {
    show("It's a tie!");
  } else {
    show("Computer wins!");
  }
}

/**
 * Algorithm: empty both lists, set both totals to 0, and blank the die.
 * Inputs: none.
 * Shows: the page as it is at the start.
 * Returns: nothing.
 */
function reset(): void {
  playerTotal = 0;
  computerTotal = 0;
  playerList.replaceChildren();
  computerList.replaceChildren();
  drawDie(0);
  show("");
}

rollButton.addEventListener("click", playerRolls);
stayButton.addEventListener("click", playerStays);
resetButton.addEventListener("click", reset);
