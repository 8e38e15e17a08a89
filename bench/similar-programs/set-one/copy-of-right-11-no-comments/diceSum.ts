// Name: Owen Castellano
// Project 1, part 2
import { rollDie } from './course';

function main(): void {
  diceSum(3);
  diceSum(30);
}

// Keeps rolling two dice until they make the wanted sum
function diceSum(wanted: number): void {
  if (wanted < 2 || wanted > 12) {
    console.log('The desired sum should be between 2 and 12');
    return;
  }

  let rollCount: number = 0;
  while (true) {
    const dieOne: number = rollDie();
    const dieTwo: number = rollDie();
    rollCount += 1;
    console.log('You rolled a ' + dieOne + ' and a ' + dieTwo);
    if (dieOne + dieTwo == wanted) {
      break;
    }
  }
  console.log('Got a ' + wanted + ' in ' + rollCount + ' rolls!');
}

main();
