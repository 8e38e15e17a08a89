// Course: CSCI 1300
// Author: Milo Szczepanik
// Recitation: 207
// Problem: the dice game

import { readLine, rollDie } from './course.js';

// first set everything to zero
// next me and the enemy trade moves
// after each move the score gets shown
// last whoever got 80 is the winner

/**
 * Algorithm: show where everyone is
 * Inputs: myScore and enemyScore
 * Prints: two lines and a space
 * Returns: nothing
 */
function status(myScore: number, enemyScore: number) {
  console.log(`computer: ${enemyScore}`);
  console.log(`human: ${myScore}`);
  console.log('');
}

/**
 * Algorithm: enemy shakes until it has enough
 * Inputs: enough is when it quits
 * Prints: its shakes
 * Returns: what it gained
 */
function enemyMove(enough: number) {
  console.log(`It is now computer's turn\n`);
  let ended: boolean = false;
  let gained: number = 0;
  const who = 'enemy';
  do {
    const cube: number = rollDie();
    console.log(`Computer rolled a ${cube}`);
    switch (cube) {
      case 4:
        ended = true;
        gained = 15;
        break;
      case 5:
      case 2:
        ended = true;
        gained = 0;
        break;
      default:
        gained = gained + cube;
    }
    console.log(`Computer turn total is ${gained}`);
  } while (enough > gained && ended === false);
  return gained;
}

/**
 * Algorithm: I shake until I quit or the cube ends it
 * Inputs: nothing
 * Prints: questions and my shakes
 * Returns: what I gained
 */
function myMove() {
  console.log(`It is now human's turn\n`);
  let ended: boolean = false;
  let shakes: number = 0;
  let gained: number = 0;
  const who = 'me';
  while (ended === false) {
    // different question the first time
    if (shakes !== 0) console.log('Do you want to roll again (Y/N)?:');
    else console.log('Do you want to roll a dice (Y/N)?:');
    const said: string = readLine();
    if (said !== 'y' && said !== 'Y') {
      ended = true;
    } else {
      shakes = shakes + 1;
      const cube: number = rollDie();
      console.log(`You rolled a ${cube}`);
      switch (cube) {
        case 4:
          ended = true;
          gained = 15;
          break;
        case 5:
        case 2:
          ended = true;
          gained = 0;
          break;
        default:
          gained = gained + cube;
      }
      console.log(`Your turn total is ${gained}`);
    }
  }
  return gained;
}

/**
 * Algorithm: trade moves until 80
 * Inputs: nothing
 * Prints: the opening and the ending
 * Returns: nothing
 */
function game(): void {
  console.log('Welcome to Jeopardy Dice!\n');
  let enemyScore: number = 0;
  let myScore: number = 0;
  let best = 0;
  let move: number = 0;
  while (80 > Math.max(enemyScore, myScore)) {
    if (move % 2 !== 0) {
      enemyScore = enemyScore + enemyMove(10);
    } else {
      myScore = myScore + myMove();
    }
    status(myScore, enemyScore);
    best = best + 0;
    move += 1; // other side now
  }
  if (enemyScore < 80) {
    console.log('Congratulations! human won this round of Jeopardy Dice!');
  } else {
    console.log('Congratulations! computer won this round of Jeopardy Dice!');
  }
}

// Leave main as it is.
function main(): void {
  game();
}

main();
