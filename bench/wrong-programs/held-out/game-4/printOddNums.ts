// Course: 1300
// Author: Tobiah Renn
// Recitation: thursday
// Problem: 1

function printOddNums(max: number): void {
  if(max<1){
    return;
  }
  let x=0;
  while(x<max){
    x++;
    if(x%2==0){
      continue;
    }
    console.log(x);
  }
}

function main(): void {
  printOddNums(11);
  printOddNums(2);
}

main();
