// Course: 1300
// Author: Cody Brandvold
// Recitation: 302
// Problem: dice sum

import { rollDie } from "./course.js";

/**
 * Algorithm: rolls untill it hits the number
 * Inputs: desiredSum
 * Prints: the dice
 * Returns: none
 */
function diceSum(desiredSum: number): void {
  if(desiredSum>12 || desiredSum<2){
    console.log("The desired sum should be between 2 and 12")
    return
  }
  let tries=0
  while(true){
    let a=rollDie()
    let b=rollDie()
    tries++
    console.log("You rolled a "+a+" and a "+b)
    if(a+b==desiredSum){
      break // got it
    }
  }
  console.log("Got a "+desiredSum+" in "+tries+" rolls!")
}

function main(): void {
  diceSum(7);
  // TODO: add at least one more test call.
  diceSum(10)
}

main();
