// Course: CSCI 1300
// Author: Student Seven
// Recitation: 210
// Problem: blackjack

import { rollDie } from "./course.js"

// which cells light up for each number
const FACES = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]]

let my_rolls: number[] = []
let cpu_rolls: number[] = []
let my_total = 0
let cpu_total = 0
let last_roll = 0
let finished = false

function get(id: string): HTMLButtonElement {
    return document.querySelector("#" + id) as HTMLButtonElement
}

function sum(rolls: number[]): number {
    let total = 0
    for (const r of rolls) {
        total += r
    }
    return total
}

function show_die(face: number): void {
    document.querySelectorAll("#die .pip").forEach((cell, index) => {
        cell.classList.toggle("on", FACES[face].includes(index))
    })
}

function show_list(id: string, rolls: number[]): void {
    const list = get(id)
    list.innerHTML = ""
    for (const value of rolls) {
        const item = document.createElement("li")
        item.textContent = String(value)
        list.appendChild(item)
    }
}

function result_text(): string {
    if (!finished) return ""
    if (my_total > 21) return "Computer wins!"
    if (cpu_total > 21) return "You win!"
    if (my_total === cpu_total) return "It's a tie!"
    return my_total > cpu_total ? "You win!" : "Computer wins!"
}

function update_page(): void {
    show_die(last_roll)
    show_list("player-rolls", my_rolls)
    show_list("computer-rolls", cpu_rolls)
    get("player-total").textContent = String(my_total)
    get("computer-total").textContent = String(cpu_total)
    get("winner").textContent = result_text()
    get("roll").disabled = finished
    get("stay").disabled = finished
    get("reset").disabled = !finished
}

function on_roll(): void {
    last_roll = rollDie()
    my_rolls.push(last_roll)
    my_total = sum(my_rolls)
    if (my_total > 21) {
        finished = true
    }
    update_page()
}

function on_stay(): void {
    while (cpu_total < 18) {
        last_roll = rollDie()
        cpu_rolls.push(last_roll)
        cpu_total = sum(cpu_rolls)
    }
    finished = true
    update_page()
}

function on_reset(): void {
    my_rolls = []
    cpu_rolls = []
    my_total = 0
    cpu_total = 0
    last_roll = 0
    finished = false
    update_page()
}

get("roll").addEventListener("click", on_roll)
get("stay").addEventListener("click", on_stay)
get("reset").addEventListener("click", on_reset)
