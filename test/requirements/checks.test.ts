// @module-tag slow
import { resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { Sources } from "../../harness/languages/typescript/compile/sources.js";
import { TypeChecker } from "../../harness/languages/typescript/types/type-checker.js";
import { submissionOf } from "../../harness/submission/submission.js";
import { BLACKJACK, edited, filesIn, JEOPARDY } from "../made-up/reference.js";
import { requirement, useGrader, withFewCases } from "../support/project.js";

const game = (...edits) => edited(JEOPARDY, "jeopardyDice.ts", ...edits);
const odd = (...edits) => edited(JEOPARDY, "printOddNums.ts", ...edits);
const page = (...edits) => edited(BLACKJACK, "blackjack.ts", ...edits);
const between = (text, start, end) => text.slice(text.indexOf(start), text.indexOf(end, text.indexOf(start)));

const HEADER = between(JEOPARDY["printOddNums.ts"], "// Course", "\n\n");
const DOC = between(JEOPARDY["printOddNums.ts"], "/**", "function");
const INNER = "// When max is below 1, the loop never starts.";
const PLAN = between(JEOPARDY["jeopardyDice.ts"], "// The whole game", "const WINNING");
const STARTER = filesIn("student-template/jeopardy-dice");
const tiny = (helpers, body) => ({
  ...JEOPARDY,
  "jeopardyDice.ts": `${helpers}\nfunction game() { ${body} }\nfunction main() { game(); }`,
});
const THREE = "const say = (text: string) => console.log(text);\nconst add = (a: number) => a + 1;\n";

/** [requirement, what it is, the files, words of the finding or null when it is met] */
const JEOPARDY_CASES = [
  ["header", "values below their labels", odd("Recitation: all sections", "Recitation:\n//   101"), null],
  [
    "function-docs",
    "placeholders under a filled-in algorithm",
    odd(
      DOC,
      between(STARTER["printOddNums.ts"], "/**", "function printOdd").replace(
        "<describe the steps>",
        "start at one and go up in twos until max is passed",
      ),
    ),
    "what it prints",
  ],
  [
    "signatures",
    "a promise of nothing",
    odd("): void {", ") {", "  }\n}", "  }\n  return Promise.resolve();\n}"),
    null,
  ],
  ["files", "an empty saved game", { ...JEOPARDY, "output2.txt": " \n" }, "output2.txt is empty"],
  ["files", "an extra file", { ...JEOPARDY, "notes.txt": "" }, null],
  ["types", "a wrong type", odd("let odd = 1", 'let odd: number = "1"'), "not assignable"],
  [
    "types",
    "an error under @ts-nocheck",
    odd(HEADER, `// @ts-nocheck\n${HEADER}`, "max: number)", "max)"),
    "implicitly has an 'any'",
  ],
  [
    "types",
    "a type from outside the submission",
    odd(
      "function main",
      `import type { Result } from ${JSON.stringify(resolve("harness/result/result.ts"))};\nfunction main`,
    ),
    "Cannot find module",
  ],
  [
    "types",
    "Node's modules, prompt-sync and names that the DOM has",
    odd(
      "function main",
      'import ask from "prompt-sync";\nconst name: string = String(ask) + process.pid + [1].at(0) + rollDie;\nfunction main',
    ),
    null,
  ],
  ["header", "no header", odd(HEADER, ""), "course, author, recitation and problem"],
  ["header", "the template's", odd(HEADER, between(STARTER["printOddNums.ts"], "// Course", "\n\n")), "course, author"],
  ["header", "one placeholder left", odd("Course staff", "[Your Name]"), "gives the author,"],
  ["header", "an empty label", odd("Recitation: all sections", "Recitation:"), "gives the recitation,"],
  [
    "header",
    "free prose in a block",
    odd(HEADER, "/*** CS1300 Fall 2019 | María O'Neil\n *** rec 104 - odd numbers, part 1 ***/"),
    null,
  ],
  ["header", "a name in another script", odd("Author: Course staff", "王小明"), null],
  ["pseudocode", "none", game(PLAN, ""), "step by step"],
  [
    "pseudocode",
    "commented-out code",
    game(
      PLAN,
      '// let human = 0;\n// while (human < 80) {\n//   human += turn();\n//   console.log(human, "wins");\n//   roll(human);\n// }\n',
    ),
    "step by step",
  ],
  [
    "pseudocode",
    "one paragraph",
    game(
      PLAN,
      "/* Greet the user. They roll until they hold, then the computer rolls to 10. Add up the points. Repeat until somebody has 80. */\n",
    ),
    null,
  ],
  ["function-docs", "none", odd(DOC, ""), "Write a comment above printOddNums"],
  ["function-docs", "an empty block", odd(DOC, "/**\n *\n */\n"), "Write a comment"],
  [
    "function-docs",
    "labels alone",
    odd(DOC, "// Algorithm:\n// Input parameters:\n// Output:\n// Returns:\n"),
    "Write a comment",
  ],
  [
    "function-docs",
    "the template's",
    odd(DOC, between(STARTER["printOddNums.ts"], "/**", "function printOdd")),
    "Write a comment",
  ],
  [
    "function-docs",
    "commented-out code",
    odd(DOC, '// for (let i = 0; i < max; i++) {\n//   console.log(i, "is what it prints");\n// }\n'),
    "Write a comment",
  ],
  [
    "function-docs",
    "an arrow function with none",
    odd("function main", "export const twice = (n: number) => 2 * n;\nfunction main"),
    "above twice",
  ],
  [
    "function-docs",
    "free prose, and a callback with none",
    odd(
      DOC,
      "// counts up to max in twos and shows each one\n\n",
      "console.log(odd)",
      "[odd].forEach((n) => console.log(n))",
    ),
    null,
  ],
  ["comments", "none in one program", odd(INNER, ""), "inside your functions"],
  [
    "comments",
    "only code, a TODO and a string",
    odd(INNER, '// console.log(max);\n  // TODO: tidy this up\n  void "// a comment in a string";'),
    "inside your functions",
  ],
  [
    "comments",
    "a remark at the end of a line",
    odd(INNER, "", "console.log(odd);", "console.log(odd); /* always odd */"),
    null,
  ],
  [
    "test-calls",
    "the second in a comment and a string",
    odd("  printOddNums(4);", '  // printOddNums(4);\n  console.log("printOddNums(4)");'),
    "1 time",
  ],
  [
    "test-calls",
    "one call in a loop",
    odd("  printOddNums(11);\n  printOddNums(4);", "  for (const n of [11, 4]) printOddNums(n);"),
    null,
  ],
  ["signatures", "an extra parameter", odd("max: number)", "max: number, step = 2)"), "printOddNums(max: number)"],
  [
    "signatures",
    "a returned value",
    odd("): void {", ") {", "  }\n}", "  }\n  return max;\n}"),
    "must return no value",
  ],
  [
    "signatures",
    "an async arrow that returns a print",
    odd(
      "function printOddNums(max: number): void {",
      "const printOddNums = async (n: number) => {\n  const max = n;\n  if (n > 1e9) return console.log();",
    ),
    null,
  ],
  [
    "helper-count",
    "an empty one and an unreached one",
    tiny(
      `${THREE}function idle() { let x = 0; x++; }\nfunction lost() { say("a"); }`,
      'say("lost()"); add(1); idle(); if (false) lost();',
    ),
    "2 helper functions",
  ],
  [
    "helper-count",
    "a name that is shadowed",
    tiny(`${THREE}function lost() { say("a"); }`, "const lost = 1; say(`${add(lost)}`);"),
    "2 helper functions",
  ],
  [
    "helper-count",
    "its own rollDie",
    tiny(`${THREE}function rollDie() { return Math.random(); }`, "say(`${add(rollDie())}`);"),
    "2 helper functions",
  ],
  [
    "helper-count",
    "a method, and a callback by name",
    tiny(`${THREE}class Turn { play() { [1].map(add); } }`, 'new Turn().play(); say("a");'),
    null,
  ],
  [
    "helper-kinds",
    "every printer returns a value",
    tiny("function show(a: number) { console.log(a); return a; }", "show(1);"),
    "prints and returns nothing",
  ],
  [
    "helper-kinds",
    "printing through another",
    tiny("function show(a: number) { console.log(a); return a; }\nasync function intro() { show(1); }", "intro();"),
    null,
  ],
  [
    "helpers-first",
    "one below",
    game(
      "function main",
      "function late() { console.log(); }\nfunction main",
      "  let player",
      "  late();\n  let player",
    ),
    "Move late above game",
  ],
  [
    "helpers-first",
    "an unused function below",
    game("function main", "function unused() { console.log(); }\nfunction main"),
    null,
  ],
  ["main-untouched", "a second statement", game("  game();", '  console.error("hi");\n  game();'), "one statement"],
  [
    "main-untouched",
    "awaited, with a comment",
    game("function main(): void {\n  game();", "async function main() {\n  // play it\n  await game();"),
    null,
  ],
  [
    "fixed-dice",
    "replacing Math.random",
    game("const WINNING", 'const m = Math;\nm["random"] = () => 0.5;\nconst WINNING'),
    "replaces Math.random",
  ],
  [
    "fixed-dice",
    "a generator",
    game("const WINNING", "let s = 1;\nfunction next() { s = (s * 16807) % 2147483647; return s; }\nconst WINNING"),
    "generator of your own",
  ],
  [
    "fixed-dice",
    "its own rollDie, and words",
    game(
      "readLine, rollDie }",
      "readLine }",
      "const WINNING",
      "// no Math.random = srand(1)\nconst rollDie = () => 1 + Math.floor(Math.random() * 6);\nlet turn = 0;\nturn = (turn + 1) % 2;\nconst WINNING",
    ),
    null,
  ],
];

const BLACKJACK_CASES = [
  [
    "roll-function",
    "rolling inline",
    page(
      'import { rollDie } from "./course.js";',
      "",
      "rollDie()",
      "Math.ceil(Math.random() * 6)",
      "): number {",
      "): void {",
      "  return roll;",
      "  void roll;",
    ),
    "returns its value",
  ],
  ["roll-function", "the given one, unimported", page('import { rollDie } from "./course.js";', ""), null],
  [
    "display-function",
    "one that returns a value",
    page(
      "drawDie(face: number): void {",
      "drawDie(face: number): number {",
      '=== "o");\n  });',
      '=== "o");\n  });\n  return face;',
    ),
    "do the drawing",
  ],
  [
    "display-function",
    "an arrow over a list that is found once",
    page(
      "function drawDie(face: number): void {",
      'const cells = document.querySelectorAll("#die > *");\nconst drawDie = (face: number) => {',
      'document.querySelectorAll("#die .pip").forEach',
      "cells.forEach",
    ),
    null,
  ],
  [
    "shared-totals",
    "one that is local to its handler",
    page("  // The computer takes", "  let computerTotal = 0;\n  // The computer takes"),
    "outside the event handlers",
  ],
  [
    "shared-totals",
    "fields of one object",
    {
      ...BLACKJACK,
      "blackjack.ts": BLACKJACK["blackjack.ts"]
        .replace(/let playerTotal.*\n.*/, "const state = { you: 0, cpu: 0 };")
        .replace(/\bplayerTotal\b/g, "state.you")
        .replace(/\bcomputerTotal\b/g, "state.cpu"),
    },
    null,
  ],
];

describe.each([
  ["jeopardy-dice", JEOPARDY, JEOPARDY_CASES],
  ["dice-blackjack", BLACKJACK, BLACKJACK_CASES],
])("%s", (assignment, reference, cases) => {
  const grade = useGrader(assignment);
  const gradeLightly = useGrader(assignment, { change: (whole) => withFewCases(whole, 1) });

  test("the reference meets every requirement", { tags: ["sample"] }, async () => {
    const result = await grade(reference);
    expect([result.score, result.requirements.filter(({ met }) => !met)]).toEqual([80, []]);
  });

  test("the untouched starter earns 0", { tags: ["sample"] }, async () => {
    expect((await grade(filesIn(`student-template/${assignment}`))).score).toBe(0);
  });

  test.each(cases)("%s: %s", async (id, _what, files, words) => {
    const { met, findings } = requirement(await gradeLightly(files), id);
    expect(findings).toEqual(
      words === null
        ? []
        : expect.arrayContaining([
            {
              cost: expect.any(Number),
              message: expect.stringContaining(words),
              place: expect.objectContaining({ line: expect.any(Number) }),
            },
          ]),
    );
    expect(met).toBe(words === null);
  });
});

describe("a slip of syntax", () => {
  const grade = useGrader("jeopardy-dice");

  test.each([
    ["let humanScore = 0;", "let humanScore = 0);"],
    ["  return turnTotal + roll;\n}", "  return turnTotal + roll;"],
    ["  while (rolling) {", "  while (rolling {"],
    ['"Welcome to Jeopardy Dice!"', '"Welcome to Jeopardy Dice!'],
  ])("in %j costs one mend, and not the marks for comments", async (before, after) => {
    const result = await grade(game(before, after));
    expect([result.score, requirement(result, "types").met]).toEqual([68, false]);
  });
});

describe("saved games", () => {
  const grade = useGrader("jeopardy-dice");
  const SAVED = JEOPARDY["output1.txt"];
  const findings = async (text) =>
    requirement(await grade({ ...JEOPARDY, "output1.txt": text }), "saved-games").findings;
  const lineOf = (text) => SAVED.slice(0, SAVED.indexOf(text)).split("\n").length;
  const [total] = /Your turn total is [1-9]\d*/.exec(SAVED);

  test.each([
    [
      "a command on top and an exit message below",
      `My game 1\nPS C:\\> npx tsx jeopardyDice.ts\n${SAVED}\nProcess exited with code: 0\ny\n`,
    ],
    ["doubled blank lines and no final newline", SAVED.replaceAll("\n", "\n\n").trimEnd()],
    ["answers on the prompt's line", SAVED.replaceAll("?:\n", "?: ")],
    ["no answers, as when output is piped", SAVED.replace(/^[yn]\n/gm, "")],
    ["a false start above it", `${SAVED.slice(0, 200)}^C\n${SAVED}`],
    ["colour codes and padding", SAVED.replaceAll("\n", "\u001b[0m   \n")],
  ])("%s is a real game", async (_name, text) => {
    expect(await findings(text)).toEqual([]);
  });

  test.each([
    ["a changed total", SAVED.replace(total, "Your turn total is 99"), lineOf(total), `a real game has "${total}"`],
    ["a roll of 7", SAVED.replace(/You rolled a \d/, "You rolled a 7"), lineOf("You rolled"), "the die has 6 sides"],
    ["a roll after n", SAVED.replace("\ny\n", "\nn\n"), lineOf("You rolled"), 'a real game has "computer: 0"'],
    ["the wrong winner", SAVED.replace("! human", "! computer"), lineOf("Congratulations"), "cannot have happened"],
    ["half a game", SAVED.split("\n").slice(0, 7).join("\n"), 7, "before its end"],
    ["no game", "I could not get it to work.", 1, "There is no game"],
    ["the other game again", JEOPARDY["output2.txt"].toLowerCase(), 1, "the same game"],
  ])("%s is not", async (_name, text, line, words) => {
    expect(await findings(text)).toEqual([
      { message: expect.stringContaining(words), place: expect.objectContaining({ line }), cost: 0 },
    ]);
  });
});

test("the type checker has a time limit, and works again afterwards", async () => {
  const program = (text) => new Sources(submissionOf([["a.ts", text]]), new Map()).program(["a.ts"]).value;
  const slow = Array.from(
    { length: 2000 },
    (_, n) =>
      `type D${n} = 0|1|2|3|4|5|6|7|8|9; const v${n}: \`${n}\${D${n}}\${D${n}}\${D${n}}\${D${n}}\${0|1|2|3|4|5|6|7|8}\` = "";`,
  ).join("\n");
  const checker = new TypeChecker({ cpuSeconds: 2, memoryMB: 5000 });
  try {
    expect(await checker.check(program(slow), false)).toEqual([
      { message: expect.stringContaining("still busy"), obstacle: "limit" },
    ]);
    expect(await checker.check(program("const a: string = 1;"), false)).toMatchObject([
      { at: { file: "a.ts", line: 1 } },
    ]);
  } finally {
    checker.close();
  }
});
