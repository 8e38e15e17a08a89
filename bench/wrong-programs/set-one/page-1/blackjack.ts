// Course: CS 1300
// Author: Student Six
// Recitation: 205
// Problem: blackjack

import { rollDie } from "./course.js";

const rollButton = document.getElementById("roll") as HTMLButtonElement;
const stayButton = document.getElementById("stay") as HTMLButtonElement;
const resetButton = document.getElementById("reset") as HTMLButtonElement;
const playerList = document.getElementById("player-rolls")!;
const computerList = document.getElementById("computer-rolls")!;
const playerText = document.getElementById("player-total")!;
const computerText = document.getElementById("computer-total")!;
const winnerText = document.getElementById("winner")!;

let playerTotal = 0;
let computerTotal = 0;

function drawDie(value: number): void {
  const pips = document.querySelectorAll(".pip");
  for (let i = 0; i < pips.length; i++) {
    pips[i].classList.remove("on");
  }
  if (value % 2 == 1) {
    pips[4].classList.add("on");
  }
  if (value >= 2) {
    pips[0].classList.add("on");
    pips[8].classList.add("on");
  }
  if (value >= 4) {
    pips[2].classList.add("on");
    pips[6].classList.add("on");
  }
  if (value == 6) {
    pips[3].classList.add("on");
    pips[5].classList.add("on");
  }
}

function addItem(list: HTMLElement, value: number): void {
  const item = document.createElement("li");
  item.textContent = "" + value;
  list.appendChild(item);
}

function endRound(message: string): void {
  winnerText.textContent = message;
  rollButton.disabled = true;
  stayButton.disabled = true;
  resetButton.disabled = false;
}

function playerRoll(): void {
  const roll = rollDie();
  playerTotal = playerTotal + roll;
  drawDie(roll);
  addItem(playerList, roll);
  playerText.textContent = "" + playerTotal;
  if (playerTotal > 21) {
    endRound("Computer wins!");
  }
}

function stay(): void {
  while (computerTotal < 18) {
    const compRoll = rollDie();
    computerTotal = computerTotal + compRoll;
    drawDie(compRoll);
    addItem(computerList, compRoll);
  }
  computerText.textContent = "" + computerTotal;

  if (computerTotal > 21) {
    endRound("You win!");
  } else if (playerTotal > computerTotal) {
    endRound("You win!");
  } else if (playerTotal == computerTotal) {
    endRound("It's a tie!");
  } else {
    endRound("Computer wins!");
  }
}

function resetGame(): void {
  playerTotal = 0;
  computerTotal = 0;
  playerText.textContent = "0";
  computerText.textContent = "0";
  playerList.innerHTML = "";
  computerList.innerHTML = "";
  winnerText.textContent = "";
  drawDie(0);
  rollButton.disabled = false;
  stayButton.disabled = false;
  resetButton.disabled = true;
}

rollButton.addEventListener("click", playerRoll);
stayButton.addEventListener("click", stay);
resetButton.addEventListener("click", resetGame);
