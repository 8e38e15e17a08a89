// Course: 1300
// Author: Colt Abernathy-Diaz
// Recitation: thursday 8am
// Problem: jeopardyDice

import { readLine, rollDie } from "./course.js";

// human goes
// computer goes
// keep going until 80
// print who won

let hscore=0;
let cscore=0;

//prints the score
function score(){
  console.log("computer: "+cscore);
  console.log("human: "+hscore);
  console.log("");
}

//says whos turn
function whosTurn(name:string){
  console.log("It is now "+name+"'s turn");
  console.log("");
}

//gets y or n
function yes(){
  let ans=readLine();
  if(ans=="y"){
    return true;
  }
  if(ans=="Y"){
    return true;
  }
  return false;
}

/**
 * Algorithm: plays the game
 * Inputs: none
 * Prints: the game
 * Returns: none
 */
function game(): void {
  hscore=0;
  cscore=0;
  console.log("Welcome to Jeopardy Dice!");
  console.log("");
  while(hscore<80&&cscore<80){
    //human
    whosTurn("human");
    let temp=0;
    console.log("Do you want to roll a dice (Y/N)?:");
    let again=yes();
    while(again){
      let num=rollDie();
      console.log("You rolled a "+num);
      if(num==2){
        temp=0;
        again=false;
      }else if(num==5){
        temp=0;
        again=false;
      }else if(num==4){
        temp=15;
        again=false;
      }else{
        temp+=num;
      }
      console.log("Your turn total is "+temp);
      if(again){
      console.log("Do you want to roll again (Y/N)?:");
      again=yes();
      }
    }
    hscore+=temp;
    score();
    if(hscore>79){
      break;
    }
    //computer
    whosTurn("computer");
    let temp2=0;
    while(temp2<10){
      let num2=rollDie();
      //console.error(num2);
      console.log("Computer rolled a "+num2);
      if(num2==2||num2==5){
        temp2=0;
        console.log("Computer turn total is "+temp2);
        break;
      }else if(num2==4){
        temp2=15;
      }else{
        temp2+=num2;
      }
      console.log("Computer turn total is "+temp2);
    }
    cscore+=temp2;
    score();
  }
  if(hscore>cscore){
    console.log("Congratulations! human won this round of Jeopardy Dice!");
  }
  if(cscore>hscore){
    console.log("Congratulations! computer won this round of Jeopardy Dice!");
  }
}

// Leave main as it is.
function main(): void {
  game();
}

main();
