// Course: CS 1300
// Author: Ines Barrowclough
// Recitation: 104
// Problem: Dice Blackjack

import { rollDie } from "./course.js";

const rollButton = document.getElementById("roll") as HTMLButtonElement;
const stayButton = document.getElementById("stay") as HTMLButtonElement;
const resetButton = document.getElementById("reset") as HTMLButtonElement;
const playerList = document.getElementById("player-rolls") as HTMLElement;
const computerList = document.getElementById("computer-rolls") as HTMLElement;
const playerOutput = document.getElementById("player-total") as HTMLElement;
const computerOutput = document.getElementById("computer-total") as HTMLElement;
const winnerBox = document.getElementById("winner") as HTMLElement;

// which cells are lit for each number
const FACES = [[], [4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

let playerTotal = 0;
let computerTotal = 0;

function drawDie(value: number): void {
  const pips = document.querySelectorAll(".pip");
  for (let i = 0; i < pips.length; i++) {
    pips[i].classList.remove("on");
  }
  for (const cell of FACES[value]) {
    pips[cell].classList.add("on");
  }
}

function addToList(list: HTMLElement, value: number): void {
  const item = document.createElement("li");
  item.textContent = String(value);
  list.appendChild(item);
}

function endRound(message: string): void {
  winnerBox.textContent = message;
  rollButton.disabled = true;
  stayButton.disabled = true;
  resetButton.disabled = false;
}

function handleRoll(): void {
  const value = rollDie();
  playerTotal += value;
  drawDie(value);
  addToList(playerList, value);
  playerOutput.textContent = String(playerTotal);
  if (playerTotal > 21) {
    endRound("Computer wins!");
  }
}

function handleStay(): void {
  while (computerTotal < 18) {
    const value = rollDie();
    computerTotal += value;
    addToList(computerList, value);
    drawDie(value);
  }
  computerOutput.textContent = String(computerTotal);

  if (computerTotal > 21 || playerTotal > computerTotal) {
    endRound("You win!");
  } else if (playerTotal === computerTotal) {
    endRound("It's a tie!");
  } else {
    endRound("Computer wins!");
  }
}

function handleReset(): void {
  playerTotal = 0;
  computerTotal = 0;
  playerOutput.textContent = "0";
  computerOutput.textContent = "0";
  playerList.innerHTML = "";
  computerList.innerHTML = "";
  winnerBox.textContent = "";
  drawDie(0);
  rollButton.disabled = false;
  stayButton.disabled = false;
  resetButton.disabled = true;
}

rollButton.addEventListener("click", handleRoll);
stayButton.addEventListener("click", handleStay);
resetButton.addEventListener("click", handleReset);
