import {rollDie} from "./course"
const rl=require("readline").createInterface(process.stdin,process.stdout)
let a=0,b=0
function ask(q){return new Promise(r=>rl.question(q+"\n",r))}
function f(t,d){
if(d==4)return 15
if(d==2||d==5)return 0
return t+d}
function sc(){
console.log("computer: "+b)
console.log("human: "+a)
console.log("")}
async function game(){
console.log("Welcome to Jeopardy Dice!\n")
while(true){
console.log("It is now human's turn\n")
let t=0
let x=await ask("Do you want to roll a dice (Y/N)?:")
while(x=="y"||x=="Y"){
let d=rollDie()
//let d=6
t=f(t,d)
console.log("You rolled a "+d)
console.log("Your turn total is "+t)
if(d==2||d==4||d==5)break
x=await ask("Do you want to roll again (Y/N)?:")}
a+=t
sc()
if(a>=80){console.log("Congratulations! human won this round of Jeopardy Dice!");process.exit()}
console.log("It is now computer's turn\n")
t=0
while(t<10){
let d=rollDie()
t=f(t,d)
//console.log("HERE",t);
console.log("Computer rolled a "+d)
console.log("Computer turn total is "+t)
if(t==0)break}
b+=t
sc()
if(b>=80){console.log("Congratulations! computer won this round of Jeopardy Dice!");process.exit()}}}
function main(){game()}
main()
