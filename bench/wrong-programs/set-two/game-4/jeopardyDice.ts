// Course: CSCI 1300
// Author: Student Four
// Recitation: 305
// Problem: jeopardyDice

import { readLine, rollDie } from "./course.js";

var myPoints = 0;
var cpuPoints = 0;
var pot = 0;
var die = 0;
var done = false;
var firstRoll = true;
var whoseTurn = "human";
var winner = "";

function setUpTurn(): void {
  pot = 0;
  done = false;
  firstRoll = true;
  console.log("It is now " + whoseTurn + "'s turn\n");
}

function doRoll(): void {
  die = rollDie();
  if(die === 4){
    pot = 15;
    done = true;
  }
  else if(die === 2 || die === 5){
    pot = 0;
    done = true;
  }
  else{
    pot += die;
  }
}

function saidNo(): boolean {
  if(firstRoll){
    console.log("Do you want to roll a dice (Y/N)?:");
  }
  else{
    console.log("Do you want to roll again (Y/N)?:");
  }
  firstRoll = false;
  var typed = readLine();
  return typed !== "y" && typed !== "Y";
}

function myTurn(): void {
  while(!done){
    if(saidNo()){
      done = true;
    }
    else{
      doRoll();
      console.log("You rolled a", die);
      console.log("Your turn total is", pot);
    }
  }
  myPoints += pot;
}

function cpuTurn(): void {
  while(!done && pot < 10){
    doRoll();
    console.log("Computer rolled a", die);
    console.log("Computer turn total is", pot);
  }
  cpuPoints += pot;
}

function checkWin(points: number): void {
  if(points >= 80){
    winner = whoseTurn;
  }
}

function game(): void {
  myPoints = 0;
  cpuPoints = 0;
  whoseTurn = "human";
  winner = "";
  console.log("Welcome to Jeopardy Dice!\n");
  while(winner === ""){
    setUpTurn();
    if(whoseTurn === "human"){
      myTurn();
      checkWin(myPoints);
      whoseTurn = "computer";
    }
    else{
      cpuTurn();
      checkWin(cpuPoints);
      whoseTurn = "human";
    }
    console.log("computer:", cpuPoints);
    console.log("human:", myPoints);
    console.log();
  }
  console.log("Congratulations!", winner, "won this round of Jeopardy Dice!");
}

// Leave main as it is.
function main(): void {
  game();
}

main();
