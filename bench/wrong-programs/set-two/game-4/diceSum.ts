// Course: CSCI 1300
// Author: Student Four
// Recitation: 305
// Problem: diceSum

import { rollDie } from "./course.js";

var a = 0;
var b = 0;
var tries = 0;
var found = false;

function rollBoth(): void {
  a = rollDie();
  b = rollDie();
  tries++;
  console.log("You rolled a", a, "and a", b);
}

function diceSum(desiredSum: number): void {
  tries = 0;
  found = false;
  if(desiredSum >= 2 && desiredSum <= 12){
    while(!found){
      rollBoth();
      if(a + b === desiredSum){
        found = true;
      }
    }
    console.log("Got a", desiredSum, "in", tries, "rolls!");
  }
  else{
    console.log("The desired sum should be between 2 and 12");
  }
}

function main(): void {
  diceSum(7);
  diceSum(10);
}

main();
