// Course: CSCI 1300
// Author: Milo Szczepanik
// Recitation: 207
// Problem: second warm up

import { rollDie } from './course.js';

/**
 * Algorithm: shake the dice until they come out right
 * Inputs: desiredSum is what we need
 * Prints: all the shakes
 * Returns: nothing
 */
function diceSum(desiredSum: number): void {
  if (desiredSum > 12 || desiredSum < 2) {
    console.log('The desired sum should be between 2 and 12');
    return;
  }
  let shakes: number = 0;
  let both: number = 0;
  let doubles = 0;
  // go until both is right
  do {
    shakes = shakes + 1;
    const cube1: number = rollDie();
    const cube2: number = rollDie();
    console.log(`You rolled a ${cube1} and a ${cube2}`);
    if (cube1 === cube2) doubles++;
    both = cube2 + cube1;
  } while (!(both === desiredSum));
  console.log(`Got a ${both} in ${shakes} rolls!`);
}

function main() {
  diceSum(7);
  diceSum(3);
  diceSum(20);
}

main();
