// Course: CS 1300
// Author: Student Seven
// Recitation: 301
// Problem: blackjack

import { rollDie } from "./course.js";

const LIMIT = 21;
const DEALER_STAYS = 18;
const FACES: number[][] = [
    [],
    [4],
    [2, 6],
    [2, 4, 6],
    [0, 2, 6, 8],
    [0, 2, 4, 6, 8],
    [0, 2, 3, 5, 6, 8],
];

let myRolls: number[] = [];
let cpuRolls: number[] = [];
let mySum = 0;
let cpuSum = 0;
let lastRoll = 0;
let finished = false;

function get(id: string): HTMLElement {
    return document.querySelector(`#${id}`) as HTMLElement;
}

function showDie(face: number): void {
    document.querySelectorAll("#die .pip").forEach((pip, index) => {
        pip.classList.toggle("on", FACES[face].includes(index));
    });
}

function showList(id: string, rolls: number[]): void {
    let html = "";
    for (const r of rolls) {
        html += `<li>${r}</li>`;
    }
    get(id).innerHTML = html;
}

function result(): string {
    if (mySum > LIMIT) {
        return "Computer wins!";
    }
    if (cpuSum > LIMIT || mySum > cpuSum) {
        return "You win!";
    }
    if (cpuSum > mySum) {
        return "Computer wins!";
    }
    return "It's a tie!";
}

function update(): void {
    showDie(lastRoll);
    showList("player-rolls", myRolls);
    showList("computer-rolls", cpuRolls);
    get("player-total").textContent = String(mySum);
    get("computer-total").textContent = String(cpuSum);
    get("winner").textContent = finished ? result() : "";
    (get("roll") as HTMLButtonElement).disabled = finished;
    (get("stay") as HTMLButtonElement).disabled = finished;
    (get("reset") as HTMLButtonElement).disabled = !finished;
}

get("roll").addEventListener("click", () => {
    lastRoll = rollDie();
    myRolls.push(lastRoll);
    mySum += lastRoll;
    if (mySum > LIMIT) {
        finished = true;
    }
    update();
});

get("stay").addEventListener("click", () => {
    do {
        lastRoll = rollDie();
        cpuRolls.push(lastRoll);
        cpuSum += lastRoll;
    } while (cpuSum < DEALER_STAYS);
    finished = true;
    update();
});

get("reset").addEventListener("click", () => {
    myRolls = [];
    cpuRolls = [];
    mySum = 0;
    cpuSum = 0;
    lastRoll = 0;
    finished = false;
    update();
});
