// Course: CS 1300
// Author: Yuna Petrakis
// Recitation: 302
// Problem: Dice Blackjack

import { rollDie } from './course.js'

let playerRolls: number[] = []
let computerRolls: number[] = []
let playerSum = 0
let computerSum = 0
let lastRoll = 0
let result = ''

const patterns = ['.........', '....o....', 'o.......o', 'o...o...o', 'o.o...o.o', 'o.o.o.o.o', 'o.oo.oo.o']

function button(id: string): HTMLButtonElement {
  return document.querySelector(`#${id}`) as HTMLButtonElement
}

function addUp(rolls: number[]): number {
  let sum = 0
  for (let i = 0; i < rolls.length; i++) {
    sum += rolls[i]
  }
  return sum
}

function displayDie(): void {
  document.querySelectorAll('#die .pip').forEach((pip, index) => {
    pip.classList.toggle('on', patterns[lastRoll][index] === 'o')
  })
}

function displaySide(side: string, rolls: number[], sum: number): void {
  const list = document.querySelector(`#${side}-rolls`)!
  list.innerHTML = ''
  rolls.forEach((roll) => {
    const li = document.createElement('li')
    li.textContent = roll.toString()
    list.append(li)
  })
  document.querySelector(`#${side}-total`)!.textContent = sum.toString()
}

// redraws the whole page from the variables
function update(): void {
  displayDie()
  displaySide('player', playerRolls, playerSum)
  displaySide('computer', computerRolls, computerSum)
  document.querySelector('#winner')!.textContent = result
  const finished = result !== ''
  button('roll').disabled = finished
  button('stay').disabled = finished
  button('reset').disabled = !finished
}

function whoWon(): string {
  if (computerSum > 21) return 'You win!'
  if (playerSum === computerSum) return "It's a tie!"
  return playerSum > computerSum ? 'You win!' : 'Computer wins!'
}

const hit = () => {
  lastRoll = rollDie()
  playerRolls.push(lastRoll)
  playerSum = addUp(playerRolls)
  if (playerSum > 21) result = 'Computer wins!'
  update()
}

const stay = () => {
  do {
    lastRoll = rollDie()
    computerRolls.push(lastRoll)
    computerSum = addUp(computerRolls)
  } while (computerSum < 18)
  result = whoWon()
  update()
}

const startOver = () => {
  playerRolls = []
  computerRolls = []
  playerSum = 0
  computerSum = 0
  lastRoll = 0
  result = ''
  update()
}

button('roll').addEventListener('click', hit)
button('stay').addEventListener('click', stay)
button('reset').addEventListener('click', startOver)
