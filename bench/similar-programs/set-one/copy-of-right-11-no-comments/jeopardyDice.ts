// Name: Owen Castellano
// Project 1, part 3
import { rollDie } from './course';

const terminal = require('readline').createInterface(process.stdin, process.stdout);
let playerPoints: number = 0,
  cpuPoints: number = 0;

// Shows both scores
function showPoints(): void {
  console.log('computer: ' + cpuPoints);
  console.log('human: ' + playerPoints);
  console.log('');
}

// Plays the whole game
async function game(): Promise<void> {
  let rounds: number = 0;
  console.log('Welcome to Jeopardy Dice!\n');

  while (true) {
    // player
    console.log("It is now human's turn\n");
    let running: number = 0;
    let reply = await getReply('Do you want to roll a dice (Y/N)?:');
    while (reply == 'y' || reply == 'Y') {
      const face: number = rollDie();
      running = nextTotal(running, face);
      console.log('You rolled a ' + face);
      console.log('Your turn total is ' + running);
      if (face == 2 || face == 4 || face == 5) {
        break;
      }
      reply = await getReply('Do you want to roll again (Y/N)?:');
    }
    playerPoints = playerPoints + running;
    showPoints();
    if (playerPoints >= 80) {
      console.log('Congratulations! human won this round of Jeopardy Dice!');
      process.exit();
    }

    // cpu
    console.log("It is now computer's turn\n");
    running = 0;
    while (running < 10) {
      const face: number = rollDie();
      running = nextTotal(running, face);
      console.log('Computer rolled a ' + face);
      console.log('Computer turn total is ' + running);
      if (running == 0) {
        break;
      }
    }
    cpuPoints = cpuPoints + running;
    showPoints();
    if (cpuPoints >= 80) {
      console.log('Congratulations! computer won this round of Jeopardy Dice!');
      process.exit();
    }
  }
}

// Works out the turn total after a roll
function nextTotal(running: number, face: number): number {
  if (face == 4) {
    return 15;
  }
  if (face == 2 || face == 5) {
    return 0;
  }
  return running + face;
}

function getReply(text: string): Promise<string> {
  return new Promise((done) => terminal.question(text + '\n', done));
}

function main(): void {
  game();
}

main();
