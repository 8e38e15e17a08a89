// Made-up hand-ins for Jeopardy Dice in C++, under each compiler.
// @module-tag slow
import { describe, expect, test } from "vitest";
import { edited, filesIn, JEOPARDY } from "../../made-up/reference.js";
import { JEOPARDY_CPP, lacksCompiler, useCompiler, withEachCompiler } from "../../support/cpp.js";
import { requirement, useGrader, withFewCases } from "../../support/project.js";

const SAVED_GAMES = { "output1.txt": JEOPARDY_CPP["output1.txt"], "output2.txt": JEOPARDY_CPP["output2.txt"] };

function handIn(name) {
  return filesIn(`test/programs/jeopardy-dice-cpp/${name}`);
}

function withCrlf(files) {
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [name, text.replaceAll("\n", "\r\n")]));
}

withEachCompiler((compiler) => {
  if (lacksCompiler(compiler)) return test.skip("nothing");
  useCompiler(compiler);
  const grade = useGrader("jeopardy-dice-cpp", { change: (assignment) => withFewCases(assignment, 12, 3) });

  test.each([1, 2, 3, 4, 5, 6, 7, 8])("right hand-in %i runs unedited, and gets full marks", async (number) => {
    const files = { ...handIn(`right-0${number}`), ...SAVED_GAMES };
    const result = await grade(number % 2 ? withCrlf(files) : files);
    expect(result.problems.flatMap(({ mistakes }) => mistakes)).toEqual([]);
    expect(result.score).toBe(80);
  });

  test.each([
    ["01", "a wrong value", 46, /turn total/],
    ["02", "wrong wording", 34, /and a/],
    ["03", "an unset variable", 29, /rolls is read before it is given a value/],
    ["04", "a missing return", 24, /rollPair comes to its end without a return/],
    ["05", "a division by zero", 16, /divided a whole number by zero/],
    ["06", "a place past an array", 24, /odds\[i\] is outside its array/],
    ["07", "an exception", 18, /outside a string or a vector/],
    ["08", "an endless loop", 20, /never|too long/],
    ["09", "an endless recursion", 17, /calls itself|stack/],
    ["11", "a missing semicolon", 16, /semicolon is missing/],
    ["12", "a missing prototype", 11, /isOdd is used before it is declared/],
  ])("wrong hand-in %s is told of %s, at line %i", async (number, _bug, line, words) => {
    const { "about.json": about, ...files } = handIn(`wrong-${number}`);
    const { file } = JSON.parse(about);
    const [problem] = (await grade({ ...JEOPARDY_CPP, ...files }, { problem: file.replace(".cpp", "") })).problems;
    const [{ message, places, expected }] = problem.mistakes;
    expect([message, ...expected.map(({ text }) => text)].join("\n")).toMatch(words);
    expect(places[0]).toMatchObject({ file, line });
    expect(problem.score).toBeLessThan(problem.maxScore);
  });

  test.each(["03", "04"])("hand-in %s, which leaves a value to chance, gets one result every time", async (number) => {
    const { "about.json": _about, ...files } = handIn(`wrong-${number}`);
    const once = async () => (await grade({ ...JEOPARDY_CPP, ...files }, { problem: "diceSum" })).problems;
    expect(await once()).toEqual(await once());
  });
});

describe.skipIf(lacksCompiler("g++"))("beside TypeScript", () => {
  const change = (assignment) => withFewCases(assignment, 30, 5);
  // A mend is told in its own language's words, so the judge is compared without them.
  const withoutMends = (assignment) => ({ ...change(assignment), manifest: { ...assignment.manifest, mends: 0 } });
  const gradeCpp = useGrader("jeopardy-dice-cpp", { change: withoutMends });
  const gradeTypeScript = useGrader("jeopardy-dice", { change: withoutMends });
  const marksOf = ({ problems: [{ score, cases, mistakes }] }) => ({
    score,
    verdicts: cases.map(({ name, verdict }) => [name, verdict]),
    mistakes: mistakes.map(({ kind, cost, message }) => [kind, cost, message]),
  });

  test.each([
    ["Welcome to Jeopardy Dice!", "Welcome to jeopardy dice"],
    ["Computer rolled a ", "The computer threw "],
    ["WINNING_SCORE = 80", "WINNING_SCORE = 70"],
    ["turnTotal < COMPUTER_HOLDS_AT", "turnTotal <= COMPUTER_HOLDS_AT"],
    ["return TOTAL_AFTER_FOUR", "return turnTotal + TOTAL_AFTER_FOUR"],
  ])("a program with %s changed to %s gets the same mistakes and marks", async (...edit) => {
    const selection = { problem: "jeopardyDice" };
    const inCpp = marksOf(await gradeCpp(edited(JEOPARDY_CPP, "jeopardyDice.cpp", ...edit), selection));
    expect(inCpp.score).toBeLessThan(60);
    expect(inCpp).toEqual(marksOf(await gradeTypeScript(edited(JEOPARDY, "jeopardyDice.ts", ...edit), selection)));
  });
});

describe.skipIf(lacksCompiler("g++"))("requirements", () => {
  const grade = useGrader("jeopardy-dice-cpp", { change: (assignment) => withFewCases(assignment, 1) });
  const game = JEOPARDY_CPP["jeopardyDice.cpp"];
  const withGame = (text) => ({ ...JEOPARDY_CPP, "jeopardyDice.cpp": text });
  const gameWith = (...edits) => edited(JEOPARDY_CPP, "jeopardyDice.cpp", ...edits);

  test.each([
    ["header", gameWith("// Author: Course staff\n", 'const char* header = "// Author: Course staff";\n')],
    ["function-docs", withGame(game.replace(/\/\*\*[\s\S]*?\*\//g, ""))],
    ["pseudocode", withGame(game.replace(/\/\/ The whole game:[\s\S]*?\n\n/, "").replace(/\/\*\*[\s\S]*?\*\//g, ""))],
    ["helper-count", withGame("int one() { return 1; }\n// int two() { return 2; }\nvoid game() { one(); }")],
    ["main-untouched", gameWith("  game();\n", "  game();\n  game();\n")],
    ["fixed-dice", gameWith("  return random() % 6", "  srand(time(NULL));\n  return random() % 6")],
    ["saved-games", edited(JEOPARDY_CPP, "output1.txt", "human: 80", "human: 81")],
    ["test-calls", edited(JEOPARDY_CPP, "diceSum.cpp", "  diceSum(7);\n  diceSum(13);", "  // diceSum(7);")],
  ])("%s is not met by a program that breaks it", async (id, files) => {
    expect(requirement(await grade(files), id).met).toBe(false);
  });
});
