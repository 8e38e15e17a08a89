// Course: 1300
// Author: Tobiah Renn
// Recitation: thursday
// Problem: 3

import { readLine, rollDie } from "./course.js";

function turnMsg(who: string): void {
  console.log("It is now "+who+"'s turn");
  console.log("");
}
function show(c: number, h: number): void {
  console.log("computer:",c);
  console.log("human:",h);
  console.log("");
}
function won(s: number): boolean {
  if(s>=80){
    return true;
  }
  return false;
}

function game(): void {
  let h=0;
  let c=0;
  let t=0;
  let r=0;
  let over=false;
  console.log("Welcome to Jeopardy Dice!");
  console.log("");
  while(!over){
    //human
    turnMsg("human");
    t=0;
    let first=true;
    let stop=false;
    while(!stop){
      if(first){
        console.log("Do you want to roll a dice (Y/N)?:");
        first=false;
      }
      else{
        console.log("Do you want to roll again (Y/N)?:");
      }
      let inp=readLine();
      if(inp=="Y"||inp=="y"){
        r=rollDie();
        console.log("You rolled a",r);
        if(r==2||r==5){
          t=0;
          stop=true;
        }
        else if(r==4){
          t=15;
          stop=true;
        }
        else{
          t+=r;
        }
        console.log("Your turn total is",t);
      }
      else{
        stop=true;
      }
    }
    h+=t;
    show(c,h);
    if(won(h)){
      console.log("Congratulations! human won this round of Jeopardy Dice!");
      break;
    }
    //computer
    turnMsg("computer");
    t=0;
    stop=false;
    while(!stop){
      r=rollDie();
      console.log("Computer rolled a",r);
      if(r==1||r==3||r==6){
        t+=r;
      }
      if(r==4){
        t=15;
      }
      if(r==2||r==5){
        t=0;
        stop=true;
      }
      console.log("Computer turn total is",t);
      if(t>=10){
        stop=true;
      }
    }
    c+=t;
    show(c,h);
    if(won(c)){
      console.log("Congratulations! computer won this round of Jeopardy Dice!");
      over=true;
    }
  }
}

// Leave main as it is.
function main(): void {
  game();
}

main();
