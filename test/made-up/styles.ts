// Made-up right games, each written in another of the ways that beginners write.
import type { Files } from "./reference.js";

const RULES = `
const next = (total: number, roll: number) => (roll === 4 ? 15 : roll === 2 || roll === 5 ? 0 : total + roll);
const stops = (roll: number) => [2, 4, 5].includes(roll);
function computerTurn() {
  for (let total = 0; ; ) {
    const roll = rollDie();
    total = next(total, roll);
    console.log("Computer rolled a " + roll + "\\nComputer turn total is " + total);
    if (stops(roll) || total >= 10) return total;
  }
}
const question = (total: number) => (total === 0 ? "Do you want to roll a dice (Y/N)?:" : "Do you want to roll again (Y/N)?:");
`;
const DIE = "function rollDie() { return Math.floor(Math.random() * 6) + 1; }\n";

interface Parts {
  /** Defines ask(prompt). */
  ask: string;
  async?: boolean;
  atEnd?: string;
  start?: string;
  die?: string;
}

function game({ ask, async = true, atEnd = "", start = "game();", die = DIE }: Parts): string {
  return `${ask}\n${die}${RULES}
${async ? "async " : ""}function game() {
  const score: Record<string, number> = { human: 0, computer: 0 };
  console.log("Welcome to Jeopardy Dice!\\n");
  for (let who = "human"; ; who = who === "human" ? "computer" : "human") {
    console.log(\`It is now \${who}'s turn\\n\`);
    let total = who === "computer" ? computerTurn() : 0;
    while (who === "human" && /y/i.test(${async ? "await " : ""}ask(question(total)))) {
      const roll = rollDie();
      total = next(total, roll);
      console.log("You rolled a %d\\nYour turn total is %d", roll, total);
      if (stops(roll)) break;
    }
    score[who] += total;
    console.log(\`computer: \${score.computer}\\nhuman: \${score.human}\\n\`);
    if (score[who] >= 80) {
      console.log(\`Congratulations! \${who} won this round of Jeopardy Dice!\`);
      ${atEnd}
      return;
    }
  }
}
${start}
`;
}

const INTERFACE = "const rl = readline.createInterface({ input: process.stdin, output: process.stdout });";
const PROMISES = `import * as readline from "node:readline/promises";\n${INTERFACE}\nconst ask = (text: string) => rl.question(text + "\\n");`;
const QUEUE = `let wake: (line: string) => void;
const ask = (text: string) => { console.log(text); return new Promise<string>((resolve) => { wake = resolve; }); };`;
const GIVEN = "function ask(text: string) { console.log(text); return readLine(); }";

/** The ways of reading input. Each also runs under plain Node. */
export const INPUT_STYLES: Record<string, string> = {
  "the given readLine": game({ ask: `import { readLine } from "./course";\n${GIVEN}`, async: false }),
  "readline with callbacks": game({
    ask: `import readline from "readline";\n${INTERFACE}\nconst ask = (text: string) => new Promise<string>((done) => rl.question(text + "\\n", done));`,
    atEnd: "rl.close();",
  }),
  "readline with promises": game({ ask: PROMISES, start: "game().then(() => rl.close());" }),
  "readline promisified": game({
    ask: `import readline from "readline";\nimport { promisify } from "util";\n${INTERFACE}\nconst put = promisify(rl.question).bind(rl);\nconst ask = (text: string) => put(text + "\\n");`,
    atEnd: "rl.close();",
  }),
  "line events, set up after the start": game({
    ask: `import readline from "readline";\nconst rl = readline.createInterface({ input: process.stdin });\n${QUEUE}`,
    atEnd: "rl.close();",
    start: 'game();\nrl.on("line", (line) => wake(line));',
  }),
  "a reading loop after the start": game({
    ask: `import readline from "readline";\nconst rl = readline.createInterface({ input: process.stdin });\n${QUEUE}`,
    atEnd: "rl.close();",
    start: "game();\nfor await (const line of rl) wake(line);",
  }),
  "a reading function after the start": game({
    ask: `${QUEUE}\nasync function pump() { for await (const chunk of process.stdin) wake(String(chunk)); }`,
    atEnd: "process.exit(0);",
    start: "game();\npump();",
  }),
  "one interface for each question": game({
    ask: `const readline = require("readline");
function ask(text: string) {
  ${INTERFACE}
  return new Promise<string>((done) => rl.question(text + "\\n", (line: string) => { rl.close(); done(line); }));
}`,
  }),
  "readline's async iterator": game({
    ask: `import { createInterface } from "node:readline";
const rl = createInterface({ input: process.stdin });
const lines = rl[Symbol.asyncIterator]();
async function ask(text: string) { console.log(text); return (await lines.next()).value; }`,
    atEnd: "rl.close();",
  }),
  "stdin data events": game({
    ask: `${QUEUE}\nprocess.stdin.on("data", (chunk) => wake(chunk.toString().trim()));`,
    atEnd: "process.stdin.pause();",
  }),
  "stdin once for each question": game({
    ask: 'const ask = (text: string) => new Promise<string>((done) => { console.log(text); process.stdin.once("data", (chunk) => done(String(chunk))); });',
    atEnd: "process.exit(0);",
  }),
  "stdin readable events": game({
    ask: `${QUEUE}\nprocess.stdin.setEncoding("utf8");\nprocess.stdin.on("readable", () => { for (let chunk; (chunk = process.stdin.read()); ) wake(chunk); });`,
    atEnd: "process.exit();",
  }),
  "fs.readSync": game({
    ask: 'import fs from "fs";\nfunction ask(text: string) { console.log(text); const buffer = Buffer.alloc(64); return buffer.toString("utf8", 0, fs.readSync(0, buffer)); }',
    async: false,
  }),
  "prompt-sync": game({
    ask: 'import promptSync from "prompt-sync";\nconst read = promptSync();\nfunction ask(text: string) { console.log(text); return read(""); }',
    async: false,
  }),
  "readline-sync": game({
    ask: 'import * as reader from "readline-sync";\nconst ask = (text: string) => reader.question(text + "\\n");',
    async: false,
  }),
  "top-level await": game({ ask: PROMISES, start: "await game();\nrl.close();" }),
};

const given = (parts: Partial<Parts>): string => game({ ask: GIVEN, async: false, die: "", ...parts });

export const OTHER_STYLES: Record<string, string | Files> = {
  "the function alone": given({ start: "" }),
  "an arrow function": given({ start: "" }).replace("function game() {", "const game = () => {"),
  "a default export": given({ start: "export default game;" }),
  "module.exports alone": given({ start: "" }).replace("function game() {", "module.exports.game = function () {"),
  "a guard on require.main": given({
    start: "function main() { game(); }\nif (require.main === module) main();\nmodule.exports = { game };",
  }),
  "a guard on import.meta": given({
    ask: `import { fileURLToPath } from "url";\n${GIVEN}`,
    start: "const direct = process.argv[1] === fileURLToPath(import.meta.url);\nif (direct) { game(); }",
  }),
  "a start in try and finally": game({ ask: PROMISES, start: "try { await game(); } finally { rl.close(); }" }),
  "a start in an async wrapper": game({ ask: PROMISES, start: "(async () => { await game(); rl.close(); })();" }),
  "a start whose result is kept": game({
    ask: PROMISES,
    start: "const running = game();\nrunning.finally(() => rl.close());",
  }),
  "set-up in the same statement as the start": game({
    ask: PROMISES.replace(INTERFACE, "let rl: any;"),
    start: `try { ${INTERFACE.replace("const ", "")} await game(); } finally { rl.close(); }`,
  }),
  "set-up at the top of main": game({
    ask: PROMISES.replace(INTERFACE, "let rl: any;"),
    start: `async function main() { ${INTERFACE.replace("const ", "")} await game(); rl.close(); }\nmain();`,
  }),
  "a start from a timer": given({ start: "setTimeout(game, 100);" }),
  "a start from a class": given({ start: "class App { run() { game(); } }\nconst app = new App();\napp.run();" }),
  "clean-up through a function": game({
    ask: PROMISES,
    start: "function finish() { rl.close(); process.exit(0); }\nawait game();\nfinish();",
  }),
  "a top-level await for set-up": game({
    ask: PROMISES.replace(
      'import * as readline from "node:readline/promises"',
      'const readline = await import("node:readline/promises")',
    ),
  }),
  "a last question after the start": given({ start: 'game();\nask("Press Enter to leave");' }),
  "an interface that is never closed": game({ ask: PROMISES }),
  "printing and rolling while loading": given({
    start: 'console.log("testing", rollDie());\nconsole.log(ask("test?"));\ngame();',
  }),
  "a die with ceil": given({ die: "const rollDie = () => Math.ceil(Math.random() * 6);\n" }),
  "an unused import": given({ ask: `import { get } from "http";\n${GIVEN}` }),
  "classes, enums and namespaces": given({
    die: "enum Face { One = 1, Six = 6 }\nnamespace Dice { export class Die { constructor(private readonly sides: number) {} roll() { return Face.One + Math.floor(Math.random() * this.sides); } } }\nconst die = new Dice.Die(Face.Six);\nconst rollDie = () => die.roll();\n",
  }),
  "writing in pieces": given({
    ask: `import { format } from "util";\nconst console = { log: (...all: unknown[]) => { for (const one of format(...all) + "\\r\\n") process.stdout.write(one); } };\n${GIVEN}`,
  }),
  "pauses with setTimeout": game({
    ask: `${PROMISES.replace("const ask", "const put")}\nasync function ask(text: string) { await new Promise((done) => setTimeout(done, 30_000)); return put(text); }`,
  }),
  "pauses with timers/promises": game({
    ask: `import { setTimeout } from "timers/promises";\nasync function ask(text: string) { await setTimeout(500); console.log(text); return readLine(); }`,
  }),
  "pauses by watching the clock": given({
    ask: "function ask(text: string) { const end = Date.now() + 2000; while (new Date().getTime() < end) {} console.log(text); return readLine(); }",
  }),
  "process.exit(0) at the end": given({ atEnd: "process.exit(0);" }),
  "a retry loop that catches everything": given({
    ask: "function ask(text: string) { console.log(text); while (true) { try { return readLine(); } catch {} } }",
  }),
  "debugging on stderr": given({
    ask: 'function ask(text: string) { console.error("asking", { text }); console.warn(1); console.log(text); return readLine(); }',
  }),
  "state on the global object": given({
    ask: `(globalThis as any).loads = ((globalThis as any).loads ?? 0) + 1;\nif ((globalThis as any).loads > 1) throw new Error("state carried over");\n${GIVEN}`,
  }),
  "several files": {
    "jeopardyDice.ts": given({ ask: 'import { ask } from "./lib/Input.js";\nimport { rollDie } from "./lib/dice";' }),
    "lib/input.ts": `import { readLine } from "../course";\nawait Promise.resolve();\nexport ${GIVEN}`,
    "lib/dice.ts": `export ${DIE}function main() { console.log(rollDie()); }\nmain();`,
  },
};
