//CS1300 Spring 2019
//Author: Kaylee Brandvold
//Recitation: 305 - Anselm Duarte
//Project1 - Problem 1 (odd numbers)
#include <iostream>
#include <string>
using namespace std;

int num; //the number we are on

//algorithm: look at every number from 0 to the max and check if its odd
//input: the max number
//output: prints the odd ones
//return: none its void
void printOddNums(int maxNum){
  num=0; //start over each time!!
  while(num<=maxNum){
    if(num%2==1){ //remainder 1 means odd
      cout<<num<<endl;
    }
    num++;
  }
}

int main(){
  printOddNums(7); //should be 1 3 5 7
  printOddNums(0); //shouldnt print
  printOddNums(20);
}
