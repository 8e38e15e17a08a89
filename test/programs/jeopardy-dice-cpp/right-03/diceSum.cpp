//CS1300 Spring 2019
//Author: Kaylee Brandvold
//Recitation: 305 - Anselm Duarte
//Project1 - Problem 2 (dice sum)
#include <iostream>
#include <stdlib.h>
#include <unistd.h>
using namespace std;

int tries; //how many times we rolled

//algorithm: random number 1-6 (from the writeup)
//input: none
//output: none
//return: the number
int rollDie(){
  return random()%6+1;
}

//algorithm: keep rolling 2 dice till they equal the goal, unless the goal is impossible
//input: the goal
//output: prints the rolls and how many it took
//return: none
void diceSum(int goal){
  int first;
  int second;
  tries=0;
  if(goal>=2 and goal<=12){
    while(true){
      first=rollDie();
      second=rollDie();
      tries+=1;
      cout<<"You rolled a "<<first<<" and a "<<second<<endl;
      usleep(1000); //tiny pause
      if(first+second==goal){ //yay
        cout<<"Got a "<<goal<<" in "<<tries<<" rolls!"<<endl;
        break;
      }
    }
  }
  else{
    cout<<"The desired sum should be between 2 and 12"<<endl;
  }
}

int main(){
  srand(123);
  diceSum(12); //takes a while
  diceSum(-3); //error
}
