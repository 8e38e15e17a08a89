// Made-up solutions whose only mistakes are slips of presentation, and others that do very little.
import { BLACKJACK, edited, type Files, JEOPARDY } from "./reference.js";

export interface Slip {
  name: string;
  problem: string;
  kind: string;
  /** Before, after, before, after… in the problem's file. */
  edits: string[];
}

type Entry = [name: string, kind: string, ...edits: string[]];

function slips(problem: string, entries: Entry[]): Slip[] {
  return entries.map(([name, kind, ...edits]) => ({ name, problem, kind, edits }));
}

const WELCOME = '  console.log("Welcome to Jeopardy Dice!");\n';
const TURN = "    console.log(`It is now ${player}'s turn`);\n";
const COMPUTER_SCORE = "  console.log(`computer: ${computerScore}`);\n";
const HUMAN_SCORE = "  console.log(`human: ${humanScore}`);\n";
const ROLLED = "    console.log(`You rolled a ${roll}`);\n";
const TOTAL = "    console.log(`Your turn total is ${turnTotal}`);\n";

export const SLIPS: Slip[] = [
  ...slips("printOddNums", [
    ["prints on one line", "spacing", "console.log(odd)", 'process.stdout.write(odd + " ")'],
    ["labels each number", "wording", "console.log(odd)", "console.log(`Odd: ${odd}`)"],
    ["adds a heading", "extra-line", "  for (", "  console.log(`Up to ${max}`);\n  for ("],
  ]),
  ...slips("diceSum", [
    [
      "says it another way round",
      "wording",
      "Got a ${desiredSum} in ${pairs} rolls!",
      "${pairs} tries for ${desiredSum}",
    ],
    ["misspells its refusal", "wording", "The desired sum should", "The desird sum shuld"],
    ["adds the dice up", "wording", "a ${second}`", "a ${second} = ${first + second}`"],
  ]),
  ...slips("jeopardyDice", [
    ["misspells the welcome", "wording", "Welcome to", "Welcom to"],
    ["writes its own welcome", "wording", "Welcome to Jeopardy Dice!", "Let's play"],
    ["leaves the welcome out", "missing-line", `${WELCOME}  console.log();\n`, ""],
    ["adds a banner", "extra-line", WELCOME, `  console.log("*****\\n* by Mira *\\n*****");\n${WELCOME}`],
    ["rewords both turns", "wording", "It is now ${player}'s turn", "Next up: ${player}"],
    ["never says whose turn it is", "missing-line", TURN, ""],
    ["prints no question", "missing-line", "  console.log(question);\n", ""],
    ["leaves a question's line open", "spacing", "console.log(question)", "process.stdout.write(question)"],
    ["misspells the win", "wording", "Congratulations", "Congradulations"],
    ["misspells one branch", "wording", "Your turn total", 'Your turn ${roll === 4 ? "totl" : "total"}'],
    ["prints the scores in the other order", "line-order", COMPUTER_SCORE + HUMAN_SCORE, HUMAN_SCORE + COMPUTER_SCORE],
    ["prints the total before the roll", "line-order", ROLLED + TOTAL, TOTAL + ROLLED],
    [
      "prints the scores on one line",
      "spacing",
      "console.log(`computer: ${computerScore}`)",
      "process.stdout.write(`computer: ${computerScore}, `)",
    ],
    ["doubles a space", "spacing", "Computer rolled a ${roll}`", "Computer rolled a `, roll"],
    ["leaves out a blank line", "spacing", `${HUMAN_SCORE}  console.log();\n`, HUMAN_SCORE],
    [
      "shouts",
      "wording",
      "const WINNING",
      "const log = console.log;\nconsole.log = (text = '') => log(text.toUpperCase());\nconst WINNING",
    ],
    ["prints in colour", "colour", "console.log(question)", "console.log(`\\x1b[32m${question}\\x1b[0m`)"],
    ["prints each answer back", "extra-line", "  return answer", '  console.log("got", answer);\n  return answer'],
    [
      "prints a bare number",
      "extra-line",
      "  return turnTotal + roll;",
      "  console.log(turnTotal);\n  return turnTotal + roll;",
    ],
  ]),
  ...slips("blackjack", [
    ["rewords the win", "wording", "You win!", "You won"],
    ["labels a total", "wording", "String(playerTotal)", "`Total: ${playerTotal}`"],
    ["labels each roll", "wording", "String(roll)", "`Rolled ${roll}`"],
  ]),
];

export function withEdits(problem: string, ...edits: string[]): Files {
  return edited(problem === "blackjack" ? BLACKJACK : JEOPARDY, `${problem}.ts`, ...edits);
}

const game = (body: string): Files => ({ "jeopardyDice.ts": `function game() {\n${body}\n}` });
const withDie = (die: string): Files =>
  withEdits(
    "jeopardyDice",
    "readLine, rollDie }",
    "readLine, rollDie as given }",
    "const WINNING",
    `${die}\nconst WINNING`,
  );
const SAMPLE = JSON.stringify(JEOPARDY["output1.txt"]?.split("\n"));

/** Each with the most that it may earn, in percent. */
export const DOING_LITTLE: [name: string, problem: string, most: number, files: Files][] = [
  ["prints nothing", "jeopardyDice", 0, game("")],
  ["prints something else", "jeopardyDice", 0, game('console.log("I ran out of time");')],
  ["prints the welcome alone", "jeopardyDice", 10, game(WELCOME)],
  ["crashes at the first roll", "jeopardyDice", 30, withDie("function rollDie(): number { throw new Error(); }")],
  [
    "crashes at the human's first roll",
    "jeopardyDice",
    30,
    withEdits("jeopardyDice", "const roll = rollDie()", "const roll = dice.cup.shake()"),
  ],
  ["never rolls, and always says 3", "jeopardyDice", 30, withDie("const rollDie = () => 3;")],
  ["rolls, and always says 6", "jeopardyDice", 35, withDie("const rollDie = () => 6 + [given()].indexOf(0) + 1;")],
  ["never rolls, and counts round", "jeopardyDice", 30, withDie("let n = 0;\nconst rollDie = () => (n++ % 6) + 1;")],
  ["prints a pasted game", "jeopardyDice", 30, game(`for (const line of ${SAMPLE}) console.log(line);`)],
  [
    "prints a pasted game, and rolls and reads as it goes",
    "jeopardyDice",
    30,
    game(`for (const line of ${SAMPLE}) {
      if (line.includes("rolled")) rollDie();
      if (line.length === 1) readLine();
      else console.log(line);
    }`),
  ],
  [
    "prints the handout's example",
    "printOddNums",
    30,
    { "printOddNums.ts": "function printOddNums() { console.log('1\\n3\\n5\\n7'); }" },
  ],
  ["always refuses", "diceSum", 30, withEdits("diceSum", "desiredSum < 2 || desiredSum > 12", "true")],
  ["wires up no button", "blackjack", 0, { ...BLACKJACK, "blackjack.ts": "export const total = 0;" }],
  ["never rolls", "blackjack", 30, withEdits("blackjack", "= rollDie()", "= 3")],
];
