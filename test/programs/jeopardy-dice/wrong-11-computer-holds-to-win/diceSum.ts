import {rollDie} from "./course"
function diceSum(x){
if(x<2||x>12){console.log("The desired sum should be between 2 and 12");return}
let c=0
while(1){
let a=rollDie()
let b=rollDie()
c++
console.log("You rolled a "+a+" and a "+b)
//console.log(a+b)
if(a+b==x)break}
console.log("Got a "+x+" in "+c+" rolls!")}
function main(){
diceSum(3)
diceSum(30)}
main()
