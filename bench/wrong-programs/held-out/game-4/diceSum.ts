// Course: 1300
// Author: Tobiah Renn
// Recitation: thursday
// Problem: 2

import { rollDie } from "./course.js";

function diceSum(desiredSum: number): void {
  let n=0;
  let done=false;
  if(desiredSum>12){
    console.log("The desired sum should be between 2 and 12");
  }
  else if(desiredSum<2){
    console.log("The desired sum should be between 2 and 12");
  }
  else{
    while(done==false){
      let d1=rollDie();
      let d2=rollDie();
      n++;
      console.log("You rolled a",d1,"and a",d2);
      if(d1+d2==desiredSum){
        console.log("Got a",desiredSum,"in",n,"rolls!");
        done=true;
      }
    }
  }
}

function main(): void {
  diceSum(7);
  diceSum(1);
}

main();
