#!/usr/bin/env node
// # Problem 3: jeopardyDice
// - jules moreau
// - csci 1300 / recitation 112
//
// ## flow
// welcome -> human rolls until "n" or a 2/4/5 -> bank + show scores -> 80? human wins
// -> otherwise computer rolls until 10+ or a 2/4/5 -> bank + show scores -> 80? computer wins
// -> otherwise back to the human
// (1/3/6 add to the turn, 2/5 make it 0, 4 makes it 15)

const { log } = console;
const typed: string[] = [];
let wake = undefined as undefined | (() => void);

process.stdin.setEncoding('utf8');
process.stdin.on('data', (chunk) => {
  typed.push(...String(chunk).split(/\s+/).filter(Boolean));
  wake?.();
});

// scales a random number to a die face
// - takes: nothing / logs: nothing / gives back: 1 to 6
const rollDie = () => Math.ceil(Math.random() * 6);

// asks and waits for a letter
// - takes: the end of the question / logs: the question / gives back: true for y
const confirmRoll = async (what: string) => {
  log(`Do you want to roll ${what} (Y/N)?:`);
  // sleep until the data listener has something for us
  while (!typed.length) await new Promise<void>((r) => (wake = r));
  return 'yY'.includes(typed.shift()!);
};

// rolls once and applies the rules
// - takes: turn total, whether it's the human / logs: roll + total / gives back: total and a stop flag
const step = (total: number, human: boolean) => {
  const d = rollDie();
  const stop = ![1, 3, 6].includes(d); // only these three keep the turn alive
  total = !stop ? total + d : d === 4 ? 15 : 0;
  log(human ? 'You' : 'Computer', 'rolled a', d);
  log(human ? 'Your' : 'Computer', 'turn total is', total);
  return { total, stop };
};

// lists the scores
// - takes: score object / logs: one line per player / gives back: nothing
const board = (s: Record<string, number>) => {
  Object.entries(s).forEach(([k, v]) => log(`${k}: ${v}`));
};

// runs turns until someone has 80
// - takes: nothing / logs: welcome, turn headings, winner / gives back: nothing
const game = async () => {
  const s = { computer: 0, human: 0 };
  log('Welcome to Jeopardy Dice!');
  while (true) {
    for (const who of ['human', 'computer'] as const) {
      log(`\nIt is now ${who}'s turn\n`);
      let t = { total: 0, stop: false };
      // same loop for both, only the "go again?" test differs
      while (!t.stop && (who === 'human' ? await confirmRoll(t.total ? 'again' : 'a dice') : t.total < 10)) {
        t = step(t.total, who === 'human');
      }
      s[who] += t.total;
      board(s);
      if (s[who] > 79) {
        log(`\nCongratulations! ${who} won this round of Jeopardy Dice!`);
        return;
      }
    }
  }
};

const main = () => game();

main()
  .catch(console.error)
  .finally(() => process.exit());
export {};
