import {rollDie} from "./course"
declare const roll:any, stay:any, reset:any, winner:any
function g(x:string):any{return document.getElementById(x)}
let pips=document.getElementsByClassName("pip")

roll.onclick=function(){
  let r=rollDie()
  let t=parseInt(g("player-total").innerText)+r
  g("player-total").innerText=t
  g("player-rolls").innerHTML+="<li>"+r
  for(let i=0;i<6;i++) pips[i].className=i<r?"pip on":"pip"
  // alert(t)
  if(t>21){
    winner.innerHTML="<b>Computer wins!</b>"
    this.disabled=true;stay.disabled=true;reset.disabled=false
  }
}
stay.onclick=function(){
  let c=0
  let t=+g("player-total").innerText
  while(c<18){
    let r=rollDie()
    c+=r
    g("computer-rolls").innerHTML+="<li>"+r
    for(let i=0;i<6;i++) pips[i].className=i<r?"pip on":"pip"
  }
  g("computer-total").innerText=c
  winner.innerHTML="<b>Computer wins!</b>"
  if(c==t)winner.innerHTML="<b>It's a tie!</b>"
  if(c<t||c>21)winner.innerHTML="<b>You win!</b>"
  roll.disabled=true;this.disabled=true;reset.disabled=false
}
reset.onclick=function(){
  g("player-total").innerText=0
  g("computer-total").innerText=0
  g("player-rolls").innerText=""
  g("computer-rolls").innerText=""
  winner.innerHTML=""
  for(let i=0;i<6;i++) pips[i].className="pip"
  roll.disabled=false;stay.disabled=false;this.disabled=true
}
