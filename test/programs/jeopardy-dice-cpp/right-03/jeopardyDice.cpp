//CS1300 Spring 2019
//Author: Kaylee Brandvold
//Recitation: 305 - Anselm Duarte
//Project1 - Problem 3 (jeopardy dice)

//MY PLAN (pseudocode)
//say welcome and set the scores to 0
//loop forever:
//  human rolls while they say yes. 2 or 5 = 0 and stop, 4 = 15 and stop, else add it
//  add the turn total, print scores, if human has 80 they win and we quit
//  computer rolls with the same rules until it has 10
//  add the turn total, print scores, if computer has 80 it wins and we quit
#include <iostream>
#include <string>
#include <stdlib.h>
#include <unistd.h>
using namespace std;

//globals so all the functions can see them
int myScore;
int compScore;
int turnTotal;
bool turnOver;

//algorithm: random number 1-6 (from the writeup)
//input: none
//output: none
//return: the number
int rollDie(){
  return random()%6+1;
}

//algorithm: rolls once and changes turnTotal and turnOver by the rules
//input: none
//output: none
//return: what was rolled
int doRoll(){
  int r=rollDie();
  if(r==1 or r==3 or r==6){ //good rolls
    turnTotal+=r;
  }
  if(r==2 or r==5){ //bad rolls :(
    turnTotal=0;
    turnOver=true;
  }
  if(r==4){
    turnTotal=15;
    turnOver=true;
  }
  return r;
}

//algorithm: prints the scores, then ends the program if this player has 80
//input: who just went and their score
//output: prints scores and maybe congratulations
//return: none
void endOfTurn(string who,int score){
  cout<<"computer: "<<compScore<<endl;
  cout<<"human: "<<myScore<<endl;
  cout<<endl;
  if(score>79){
    cout<<"Congratulations! "<<who<<" won this round of Jeopardy Dice!"<<endl;
    exit(0); //only way i could get it to stop
  }
}

//algorithm: asks and rolls until no or the turn is over, then banks it
//input: none (reads from the keyboard)
//output: prints the humans turn
//return: none
void myTurn(){
  string ans;
  turnTotal=0;
  turnOver=false;
  cout<<"It is now human's turn"<<endl<<endl;
  while(turnOver==false){
    if(turnTotal==0){ //first time asking
      cout<<"Do you want to roll a dice (Y/N)?:"<<endl;
    }
    else{
      cout<<"Do you want to roll again (Y/N)?:"<<endl;
    }
    cin>>ans;
    if(ans=="n" or ans=="N"){
      turnOver=true;
    }
    else{
      int r=doRoll();
      cout<<"You rolled a "<<r<<endl;
      cout<<"Your turn total is "<<turnTotal<<endl;
    }
  }
  myScore+=turnTotal;
}

//algorithm: rolls until 10 or the turn is over, then banks it
//input: none
//output: prints the computers turn
//return: none
void compTurn(){
  turnTotal=0;
  turnOver=false;
  cout<<"It is now computer's turn"<<endl<<endl;
  sleep(1); //so it looks like its thinking
  while(turnOver==false and turnTotal<=9){
    int r=doRoll();
    cout<<"Computer rolled a "<<r<<endl;
    cout<<"Computer turn total is "<<turnTotal<<endl;
    usleep(250000);
  }
  compScore+=turnTotal;
}

//algorithm: takes turns forever, endOfTurn stops it
//input: none
//output: prints the game
//return: none
void game(){
  myScore=0;
  compScore=0;
  cout<<"Welcome to Jeopardy Dice!"<<endl<<endl;
  while(1){ //human always goes first
    myTurn();
    endOfTurn("human",myScore);
    compTurn();
    endOfTurn("computer",compScore);
  }
}

int main(){
  srand(123);
  game();
}
