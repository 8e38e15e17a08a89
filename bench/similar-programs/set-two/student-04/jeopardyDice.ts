// Course: 1300
// Author: Cody Brandvold
// Recitation: 302
// Problem: jeopardy dice

import { readLine, rollDie } from "./course.js";

// 1 human goes
// 2 check if human won
// 3 cpu goes
// 4 check if cpu won
// 5 loop

// TODO: write your helper functions here, above game, each with a comment like the one below.

/**
 * Algorithm: humans turn, rolls untill they say n or bust or get a 4
 * Inputs: none
 * Prints: rolls and total
 * Returns: pts
 */
function human(): number {
  console.log("It is now human's turn")
  console.log("")
  let pts=0
  console.log("Do you want to roll a dice (Y/N)?:")
  while(true){
    let ans=readLine()
    if(ans=="n" || ans=="N"){
      break
    }
    let r=rollDie()
    console.log("You rolled a "+r)
    if(r==1 || r==3 || r==6){
      pts+=r
      console.log("Your turn total is "+pts)
      console.log("Do you want to roll again (Y/N)?:")
    }
    if(r==2 || r==5){ // bust
      pts=0
      console.log("Your turn total is "+pts)
      break
    }
    if(r==4){
      pts=15
      console.log("Your turn total is "+pts)
      break
    }
  }
  return pts
}

/**
 * Algorithm: same thing but cpu stops at 10
 * Inputs: none
 * Prints: rolls and total
 * Returns: pts
 */
function cpu(): number {
  console.log("It is now computer's turn")
  console.log("")
  let pts=0
  while(pts<10){
    let r=rollDie()
    console.log("Computer rolled a "+r)
    if(r==1 || r==3 || r==6){
      pts+=r
      console.log("Computer turn total is "+pts)
    }
    if(r==2 || r==5){ // bust
      pts=0
      console.log("Computer turn total is "+pts)
      break
    }
    if(r==4){
      pts=15
      console.log("Computer turn total is "+pts)
    }
  }
  return pts
}

// prints scores
function scores(c: number,h: number){
  console.log("computer: "+c)
  console.log("human: "+h)
  console.log("")
}

/**
 * Algorithm: runs the game
 * Inputs: none
 * Prints: who won
 * Returns: none
 */
function game(): void {
  console.log("Welcome to Jeopardy Dice!")
  console.log("")
  let h=0
  let c=0
  while(true){
    h+=human()
    scores(c,h)
    if(h>=80){
      console.log("Congradulations! human won this round of Jeopardy Dice!")
      break
    }
    c+=cpu()
    scores(c,h)
    //console.log(h,c)
    if(c>=80){
      console.log("Congradulations! computer won this round of Jeopardy Dice!")
      break
    }
  }
}

// Leave main as it is.
function main(): void {
  game();
}

main();
