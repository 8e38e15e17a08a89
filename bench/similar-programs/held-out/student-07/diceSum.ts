// Course: 1300
// Author: Colt Abernathy-Diaz
// Recitation: thursday 8am
// Problem: diceSum

import { rollDie } from "./course.js";

/**
 * Algorithm: while loop that rolls dice
 * Inputs: desiredSum
 * Prints: the rolls
 * Returns: none
 */
function diceSum(desiredSum: number): void {
  let x=0;
  let y=0;
  let times=0;
  if(desiredSum<=1||desiredSum>=13){
    console.log("The desired sum should be between 2 and 12");
  }else{
  while(x+y!=desiredSum){
    x=rollDie();
    y=rollDie();
    console.log("You rolled a "+x+" and a "+y);
    times+=1; //count
  }
  console.log("Got a "+(x+y)+" in "+times+" rolls!");
  }
}

function main(): void {
  diceSum(7);
  diceSum(5);
}

main();
