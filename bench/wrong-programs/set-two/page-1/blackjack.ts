// Course: CSCI 1300
// Author: Student Six
// Recitation: 103
// Problem: blackjack

import { rollDie } from "./course.js";

let playerTotal = 0;
let computerTotal = 0;

const rollButton = document.getElementById("roll") as HTMLButtonElement;
const stayButton = document.getElementById("stay") as HTMLButtonElement;
const resetButton = document.getElementById("reset") as HTMLButtonElement;

function drawDie(num: number): void {
  const pips = document.getElementsByClassName("pip");
  for (let i = 0; i < 9; i++) {
    pips[i].classList.remove("on");
  }
  // middle dot
  if (num == 1 || num == 3 || num == 5) {
    pips[4].classList.add("on");
  }
  if (num >= 2) {
    pips[0].classList.add("on");
    pips[8].classList.add("on");
  }
  if (num >= 4) {
    pips[2].classList.add("on");
    pips[6].classList.add("on");
  }
  if (num == 6) {
    pips[3].classList.add("on");
    pips[5].classList.add("on");
  }
}

function endRound(message: string): void {
  document.getElementById("winner")!.textContent = message;
  rollButton.disabled = true;
  stayButton.disabled = true;
  resetButton.disabled = false;
}

rollButton.addEventListener("click", function () {
  const roll = rollDie();
  playerTotal = playerTotal + roll;
  drawDie(roll);
  document.getElementById("player-rolls")!.innerHTML += "<li>" + roll + "</li>";
  document.getElementById("player-total")!.textContent = "" + playerTotal;
  if (playerTotal > 21) {
    endRound("Computer wins!");
  }
});

stayButton.addEventListener("click", function () {
  while (computerTotal < 18) {
    const compRoll = rollDie();
    computerTotal = computerTotal + compRoll;
    drawDie(compRoll);
    document.getElementById("computer-rolls")!.innerHTML += "<li>" + compRoll + "</li>";
  }
  document.getElementById("computer-total")!.textContent = "" + computerTotal;

  if (computerTotal > 21) {
    endRound("You win!");
  } else if (computerTotal > playerTotal) {
    endRound("Computer wins!");
  } else if (computerTotal == playerTotal) {
    endRound("It's a tie!");
  } else {
    endRound("You win!");
  }
});

resetButton.addEventListener("click", function () {
  playerTotal = 0;
  computerTotal = 0;
  document.getElementById("player-total")!.textContent = "0";
  document.getElementById("computer-total")!.textContent = "0";
  document.getElementById("player-rolls")!.innerHTML = "";
  document.getElementById("computer-rolls")!.innerHTML = "";
  document.getElementById("winner")!.textContent = "";
  drawDie(0);
  rollButton.disabled = false;
  stayButton.disabled = false;
  resetButton.disabled = true;
});
