// @module-tag slow
import { beforeAll, describe, expect, test } from "vitest";
import { loadAssignment } from "../../harness/assignment/assignment.js";
import { Prepared } from "../../harness/grading/prepare.js";
import { studentPage } from "../../harness/report/student-page.js";
import { terminalReport } from "../../harness/report/terminal.js";
import { submissionOf } from "../../harness/submission/submission.js";
import { isNearTheBug, wrongPrograms } from "../made-up/one-bug.js";
import { BLACKJACK, edited, filesIn, JEOPARDY } from "../made-up/reference.js";
import { INPUT_STYLES } from "../made-up/styles.js";
import { checkJson, dicegrade, folder, useGrader, withFewCases } from "../support/project.js";

const GAME = "jeopardyDice.ts";
const game = (...edits) => edited(JEOPARDY, GAME, ...edits);
const sum = (...edits) => edited(JEOPARDY, "diceSum.ts", ...edits);
const asInAKit = (assignment) => ({ ...withFewCases(assignment, 1000), reference: undefined });
const markedIn = ({ code, marked }) => marked && code.slice(marked.start, marked.end);

/** The problem of the one file that is not the reference's. */
async function problemOf(grade, files, selection = {}) {
  const problem = Object.keys(files)
    .find((name) => files[name] !== JEOPARDY[name])
    .replace(".ts", "");
  return (await grade(files, { problem, ...selection })).problems[0];
}

describe("in a kit", () => {
  const grade = useGrader("jeopardy-dice", { change: asInAKit });
  const HOLDS_LATE = game("turnTotal < COMPUTER_HOLDS_AT", "turnTotal <= COMPUTER_HOLDS_AT");

  test("the line to change comes first, and the line that printed comes second", { tags: ["sample"] }, async () => {
    const result = await grade(HOLDS_LATE, { problem: "jeopardyDice" });
    const [change, printed] = result.problems[0].mistakes[0].places;
    expect([change.role, markedIn(change)]).toEqual(["proved", "turnTotal <= COMPUTER_HOLDS_AT"]);
    expect(printed).toMatchObject({ role: "printed", code: expect.stringContaining("Computer rolled") });
    const text = terminalReport(result, { colour: false });
    expect(text).toMatch(/change {4}jeopardyDice.ts:\d+ {2}rolling = .*\n {40,}\^{30}\n.*We tried one small change/);
    expect(text).toMatch(/output at jeopardyDice.ts:\d+/);
    expect(studentPage({ result, files: {} })).toMatch(/<mark>turnTotal &\S+= COMPUTER_HOLDS_AT<\/mark>/);
    expect(JSON.stringify(result)).not.toContain("turnTotal < COMPUTER");
  });

  test("a guess reads as a guess", async () => {
    const files = game("roll === 2 || roll === 5) {", "[1, 6].includes(turnTotal % 7)) {");
    const result = await grade(files, { problem: "jeopardyDice" });
    expect(result.problems[0].mistakes[0].places[0].role).toBe("guess");
    expect(terminalReport(result, { colour: false })).toMatch(/look at .*\n(.*\n)?.*best guess/);
  });

  test("one case alone gets the line and the rule that all the cases give", async () => {
    const whole = (await problemOf(grade, HOLDS_LATE)).mistakes[0];
    const alone = await problemOf(grade, HOLDS_LATE, { case: whole.case });
    expect(alone.cases).toHaveLength(1);
    expect(alone.mistakes[0]).toMatchObject({ places: whole.places, hint: whole.hint, cases: [whole.case] });
  });

  test("each of several mistakes gets its own line", async () => {
    const files = edited(HOLDS_LATE, GAME, "Welcome to", "Welcom to", "return TOTAL_A", "return turnTotal + TOTAL_A");
    const places = (await problemOf(grade, files)).mistakes.map(({ places: [first] }) => [first.role, first.code]);
    expect(places.sort()).toEqual([
      ["proved", 'console.log("Welcom to Jeopardy Dice!");'],
      ["proved", "return turnTotal + TOTAL_AFTER_FOUR;"],
      ["proved", expect.stringContaining("<= COMPUTER_HOLDS_AT")],
    ]);
  });

  const AWAITS = { ...JEOPARDY, [GAME]: INPUT_STYLES["readline with promises"] };
  test.each([
    ["a forgotten await", edited(AWAITS, GAME, "await ask(", "ask("), "no await here", "ask("],
    ["= in a test", game('if (player === "human") {', 'if (player = "human") {'), "single = in a test", 'player = "'],
    ["=== as a statement", game("    turnTotal = applyRoll", "    turnTotal === applyRoll"), "only compares", "==="],
    ["x === 2 || 5", game("roll === 2 || roll === 5) {", "roll === 2 || 5) {"), "5 by itself", "|| 5"],
    ["x === (2 || 5)", game("roll === 2 || roll === 5) {", "roll === (2 || 5)) {"), "just one of these", "(2 || 5)"],
    ["a test that is never true", sum("< 2 || desired", "< 2 && desired"), "never be true", "&&"],
    ["a chain", sum("desiredSum < 2 || desiredSum > 12", "!(2 <= desiredSum <= 12)"), "cannot be chained", "<= 12"],
    [
      "joined text",
      sum("sum = first + second", "sum = first + `${second}`", "sum !== d", "sum != d"),
      "joins text",
      "first +",
    ],
    [
      "joined in a line",
      sum(
        "${desiredSum} in ${pairs} rolls!`",
        "` + first + second + ` in ${pairs} rolls!`",
        "const first",
        "var first",
        "const second",
        "var second",
      ),
      "joins text",
      "first + second",
    ],
    ["a missing return", game("  return turnTotal;\n", ""), /NaN.*humanTurn can end here without returning/, "}"],
    ["no first value", sum("let pairs = 0;", "let pairs;"), /NaN.*no first value/, "let pairs;"],
    [
      "a missing argument",
      game("printScores(computerScore, humanScore);", "printScores(computerScore);"),
      /undefined.*too few/,
      "printScores",
    ],
    [
      "a second let",
      game("    humanScore += humanTurn();", "    let humanScore = humanTurn();"),
      "second humanScore",
      "let humanScore =",
    ],
    [
      "a function not called",
      game("const roll = rollDie();", "const roll = rollDie;"),
      "named here, but not called",
      "rollDie;",
    ],
    ["plain quotes", game("`You rolled a ${roll}`", '"You rolled a ${roll}"'), "only between backticks", "You rolled"],
    ["; after if", game("if (roll === 4) {", "if (roll === 4); {"), "The ; after the brackets", "if (roll === 4);"],
    ["a result thrown away", game("humanScore += humanTurn();", "humanTurn();"), "thrown away", "humanTurn();"],
    [
      "an unused roll",
      game("  let rolling = true;", "  const first = rollDie();\n  let rolling = true;"),
      "never used",
      "first =",
    ],
    [
      "a second roll",
      game("Computer rolled a ${roll}", "Computer rolled a ${rollDie()}"),
      "rolls the die again",
      "${rollDie()}",
    ],
    ["=+", game("humanScore += h", "humanScore =+ h"), "=+ does not add", "=+"],
    ["a const that changes", game("let humanScore", "const humanScore"), "is a const", "const humanScore"],
    [
      "a misspelt name",
      game("    return TOTAL_AFTER_FOUR", "    return TOTAL_AFTER_4"),
      "Nothing is called",
      "AFTER_4",
    ],
    [
      "a counter that is kept",
      sum("  let pairs = 0;\n", "", "function main", "let pairs = 0;\nfunction main"),
      "keeps its value",
      "let pairs",
    ],
  ])("%s is named at its line", async (_name, files, words, code) => {
    const [{ message, places }] = (await problemOf(grade, files)).mistakes;
    expect(message).toMatch(words);
    expect(message).toContain(`cause is on line ${places[0].line}.`);
    expect(places[0].code).toContain(code);
  });

  test("a pitfall that does no harm is not blamed", async () => {
    const files = edited(HOLDS_LATE, GAME, "  console.log(question);", "  question.trim();\n  console.log(question);");
    const [{ message, places }] = (await problemOf(grade, files)).mistakes;
    expect([message, places[0].code]).toEqual([expect.not.stringContaining("cause is"), expect.stringContaining("<=")]);
  });

  test("a type error that explains a failure is part of it, and any other is not", async () => {
    const files = game(
      "    return 0;",
      "    const unused: string = 1;\n    return 0;",
      "roll === 4) {",
      'roll === "4") {',
    );
    const [{ notes }] = (await problemOf(grade, files)).mistakes;
    expect(notes.filter((note) => note.includes("TypeScript says"))).toEqual([expect.stringContaining("no overlap")]);
  });

  test.each([
    ["a narrow bug", game(' || answer === "Y"', ""), {}, "Y means the same as y."],
    ["a bug that the cases of several rules run into", HOLDS_LATE, {}, undefined],
    ["a wasted roll", game("  let player", "  rollDie();\n  let player"), {}, undefined],
    ["a wasted roll, in one case", game("  let player", "  rollDie();\n  let player"), { case: "welcome" }, undefined],
    ["a wrong range check", sum("desiredSum > 12", "desiredSum >= 12"), {}, "12 is allowed."],
  ])("the rule of %s is the broken one, or none", async (_name, files, selection, rule) => {
    const [{ hint, message, notes }] = (await problemOf(grade, files, selection)).mistakes;
    expect(hint).toBe(rule);
    expect([message, ...notes].join()).not.toContain("Look for a loop");
  });

  test("a trailing space gets no caret", async () => {
    const result = await grade(game("You rolled a ${roll}`", "You roled a ${roll}  `"), { problem: "jeopardyDice" });
    expect(terminalReport(result, { colour: false })).toContain("printed   You roled a 3\n\n");
  });

  test("made-up programs in other styles are mostly placed", async () => {
    const programs = wrongPrograms("set-two").filter(
      ({ assignment }, index) => assignment === "jeopardy-dice" && index % 4 === 1,
    );
    const misses = [];
    for (const program of programs)
      if (!isNearTheBug(program, await grade(program.files, { problem: program.problem }))) misses.push(program.name);
    expect(programs.length).toBeGreaterThan(10);
    expect(misses.length, misses.join()).toBeLessThanOrEqual(2);
  });
});

describe("with hidden cases", () => {
  const grade = useGrader("jeopardy-dice", { change: (assignment) => withFewCases(assignment, 1000, 20) });
  const off = useGrader("jeopardy-dice", {
    change: (assignment) => ({
      ...withFewCases(assignment, 1000, 20),
      manifest: { ...assignment.manifest, findLines: false },
    }),
  });

  test("a bug that only they show gets no line", async () => {
    const files = edited(
      JEOPARDY,
      "printOddNums.ts",
      "  // When max",
      "  if (max > 21 && max < 1000) max++;\n  // When max",
    );
    expect((await problemOf(grade, files)).mistakes).toMatchObject([{ cases: [], places: [], notes: [] }]);
  });

  test("the marks are the same with findLines turned off, and only the lines go", async () => {
    const files = game("roll === 2 || roll === 5) {", "roll === 2 || 5) {", "Welcome to", "Welcom to");
    const [found, plain] = [await problemOf(grade, files), await problemOf(off, files)];
    const marks = ({ score, cases, mistakes }) => [score, cases, mistakes.map(({ id, cost }) => [id, cost])];
    expect(marks(found)).toEqual(marks(plain));
    expect(found.mistakes.every(({ places }) => places[0].role === "proved")).toBe(true);
    expect(
      plain.mistakes.every(({ places, message }) => places[0].role === "printed" && !/cause is/.test(message)),
    ).toBe(true);
  });

  test("several at a time get the lines that each gets alone", async () => {
    const all = [
      game("return TOTAL_A", "return roll + TOTAL_A"),
      game("humanScore += h", "humanScore = h"),
      sum("pairs++", "pairs += 2"),
    ];
    const alone = [];
    for (const files of all) alone.push(await problemOf(grade, files));
    expect(await Promise.all(all.map((files) => problemOf(grade, files)))).toEqual(alone);
  });
});

describe("in a page", () => {
  const grade = useGrader("dice-blackjack", { change: asInAKit });

  test.each([
    ["a wrong test", ["playerTotal > LIMIT ?", "playerTotal >= LIMIT ?"], "playerTotal >= LIMIT", ""],
    ["a handler that is called", ['"click", playerStays)', '"click", playerStays())'], "playerStays()", "at once"],
    ["an id with a #", ['ById("winner")', 'ById("#winner")'], '"#winner"', "No element"],
  ])("%s", async (_name, edits, marked, words) => {
    const [{ failure }] = (await grade(edited(BLACKJACK, "blackjack.ts", ...edits), { problem: "blackjack" })).problems;
    expect([failure.places[0].role, markedIn(failure.places[0])]).toEqual(["proved", marked]);
    expect(failure.message).toContain(words);
  });
});

test.each([
  ["jeopardy-dice", "right-02-terse-callbacks"],
  ["jeopardy-dice", "right-03-chatty-toplevel-await"],
  ["jeopardy-dice", "right-06-classes-readsync"],
  ["jeopardy-dice", "right-10-qa-for-await"],
  ["dice-blackjack", "right-05-classes-submit"],
  ["dice-blackjack", "right-06-classic-script-nonnative"],
])("every change that is proposed for %s/%s compiles", async (name, program) => {
  const assignment = await loadAssignment(name);
  const prepared = new Prepared(assignment, submissionOf(Object.entries(filesIn(`test/programs/${name}/${program}`))));
  const workbench = await prepared.code.workbench(prepared.pathsOf(assignment.manifest.problems.at(-1)));
  const edits = workbench
    .edits({ numbers: [4, 10], sides: 6, expected: "It is 1", actual: "It was 2" })
    .filter((edit) => workbench.canSwitch(edit));
  expect(edits.length).toBeGreaterThan(500);
  for (let start = 0; start < edits.length; start += 500)
    expect(await workbench.build(edits.slice(start, start + 500))).toBeDefined();
});

describe("in an instructor's own assignment", () => {
  const PRIMES = `export function isPrime(n: number): boolean {
  if (n < 2) return false;
  for (let factor = 2; factor < n; factor++) {
    if (n % factor === 0) return false;
  }
  return true;
}
`;
  const TOTAL = `import { createInterface } from "node:readline";
let total = 0;
for await (const line of createInterface({ input: process.stdin })) {
  const amount = Number(line);
  total += amount;
}
console.log(\`Total: \${total}\`);
`;
  const path = folder({
    "assignment.yaml": JSON.stringify({
      version: 1,
      id: "own",
      title: "Own",
      problems: [
        {
          id: "isPrime",
          kind: "returns",
          file: "primes.ts",
          parameters: ["n: number"],
          points: 5,
          cases: [1000003, 1, 2, 4, 9, 13].map((n) => ({ name: `n${n}`, call: `isPrime(${n})` })),
        },
        {
          id: "adder",
          kind: "program",
          file: "total.ts",
          points: 5,
          promptOrder: false,
          cases: [
            { name: "two", typed: [1, 2] },
            { name: "three", typed: [5, 10, 20] },
          ],
        },
      ],
    }),
    "reference/primes.ts": PRIMES,
    "reference/total.ts": TOTAL,
    "starter/primes.ts": "",
  });
  beforeAll(() => dicegrade(["record", "-a", path, "--yes"], { reject: true }));

  test.each([
    [
      "a function whose right answer needs a long loop",
      "isPrime",
      "primes.ts",
      PRIMES.replace("factor < n", "factor <= n"),
      3,
      "wrong value",
    ],
    [
      "a function that returns nothing",
      "isPrime",
      "primes.ts",
      PRIMES.replace("  return true;\n", ""),
      5,
      "without returning",
    ],
    ["a whole program that joins text", "adder", "total.ts", TOTAL.replace("Number(line)", "line"), 5, "joins text"],
  ])("%s", async (_name, problem, name, text, line, words) => {
    const [{ failure }] = (await checkJson(folder({ [name]: text }), path, "--problem", problem)).problems;
    expect(failure).toMatchObject({ message: expect.stringContaining(words) });
    expect(failure.places[0]).toMatchObject({ role: "proved", line });
  });
});
