// Course: CS 0004
// Author: Viktor Dragomir
// Recitation: 1020
// Problem: blackjack
import { rollDie } from "./course";

enum Result { None = "", Win = "You win!", Loss = "Computer wins!", Tie = "It's a tie!" }

class Hand {
  total = 0;
  constructor(private name: string) {}
  add(face: number): void {
    this.total += face;
    document.getElementById(this.name + "-rolls")!.appendChild(document.createElement("li")).append(`${face}`);
    (document.getElementById(this.name + "-total") as HTMLInputElement).valueAsNumber = this.total;
  }
  clear(): void {
    this.total = 0;
    document.querySelectorAll(`#${this.name}-rolls li`).forEach((li) => li.remove());
  }
  get bust(): boolean { return this.total > 21; }
}

class Table {
  #player = new Hand("player");
  #computer = new Hand("computer");

  constructor(form: HTMLElement) {
    form.addEventListener("submit", (e) => { e.preventDefault(); this.hit(); });
    form.addEventListener("reset", this.clear.bind(this));
    document.getElementById("stay")!.addEventListener("click", this.stay.bind(this));
  }
  draw(face: number): void {
    document.querySelectorAll(".pip").forEach((p, i) => p.classList.toggle("on", i < face));
  }
  deal(hand: Hand): void {
    const face = rollDie();
    hand.add(face);
    this.draw(face);
  }
  hit(): void {
    this.deal(this.#player);
    if (this.#player.bust) this.finish(Result.Loss);
  }
  stay(): void {
    while (this.#computer.total < 18) this.deal(this.#computer);
    const lead = this.#player.total - this.#computer.total;
    this.finish(this.#computer.bust || lead > 0 ? Result.Win : lead < 0 ? Result.Loss : Result.Tie);
  }
  clear(): void {
    this.#player.clear();
    this.#computer.clear();
    this.draw(0);
    this.finish(Result.None);
  }
  finish(result: Result): void {
    document.getElementById("winner")!.textContent = result;
    for (const b of Array.from(document.querySelectorAll("button"))) {
      b.toggleAttribute("disabled", (b.id === "reset") === (result === Result.None));
    }
  }
}

document.addEventListener("DOMContentLoaded", () => new Table(document.forms[0]));
