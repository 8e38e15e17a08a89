// What real programs are charged under `marking: by-mistake`.
// @module-tag slow
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseDocument } from "yaml";
import { sumOf } from "../../harness/marks/points.js";
import { DOING_LITTLE, SLIPS, withEdits } from "../made-up/slips.js";
import { checkJson, dicegrade, folder, percentOf, useGrader } from "../support/project.js";

const graders = { console: useGrader("jeopardy-dice"), page: useGrader("dice-blackjack") };
async function outcome(problem, files, selection) {
  const grade = problem === "blackjack" ? graders.page : graders.console;
  const [result] = (await grade(files, { problem, ...selection })).problems;
  expect(sumOf([result.score, ...result.mistakes.map(({ cost }) => cost)])).toBe(result.maxScore);
  return result;
}
const game = (...edits) => outcome("jeopardyDice", withEdits("jeopardyDice", ...edits));
const kindsOf = ({ mistakes }) => mistakes.map(({ kind }) => kind);

const NEEDS_81 = ["humanScore >= W", "humanScore > W"];
const HANGS_ON_4 = ["return TOTAL_AFTER_FOUR;", "while (roll) {}"];

test.each(SLIPS.map((slip) => [slip.problem, slip.name, slip]))("one slip: %s %s", async (problem, _name, slip) => {
  const result = await outcome(problem, withEdits(problem, ...slip.edits));
  expect([kindsOf(result), percentOf(result)]).toEqual([[slip.kind], slip.kind === "missing-line" ? 92 : 96]);
  expect(result.status).not.toBe("pass");
});

test.each(DOING_LITTLE)("a program that %s earns little", async (_name, problem, most, files) => {
  expect(percentOf(await outcome(problem, files))).toBeLessThanOrEqual(most);
});

describe("several mistakes", () => {
  test("are all found behind a wasted roll, each with its own line", async () => {
    const result = await game(
      ...["    if (player ===", "    rollDie();\n    if (player ==="],
      ...NEEDS_81,
      ...["Congratulations", "Congrats"],
    );
    expect(result.mistakes.map(({ kind, cost, places }) => [kind, cost, places[0].code])).toEqual([
      ["dice", 12, "rollDie();"],
      ["wrong-step", 4.8, expect.stringContaining("humanScore > W")],
      ["wording", 2.4, expect.stringContaining("Congrats")],
    ]);
    expect(result.mistakes[0]).toMatchObject(result.failure);
  });

  test("in a page are all found", async () => {
    const edits = [
      "playerTotal > computerTotal",
      "playerTotal >= computerTotal",
      "  drawDie(0);\n",
      "",
      "You win!",
      "You won",
    ];
    const result = await outcome("blackjack", withEdits("blackjack", ...edits));
    expect(result.mistakes.map((mistake) => mistake.case).sort()).toEqual([
      expect.stringMatching(/^computer-busts/),
      "reset-restores-the-die",
      "tie-on-18",
    ]);
  });

  test("in a page are not put down to a die that is only drawn wrongly", async () => {
    const edits = ["playerTotal > computerTotal", "playerTotal >= computerTotal", "drawDie(roll)", "drawDie(7 - roll)"];
    const result = await outcome("blackjack", withEdits("blackjack", ...edits));
    expect(result.mistakes.map((mistake) => mistake.case).sort()).toEqual(["die-shows-1", "tie-on-18"]);
  });

  test("of wording keep 80%, even when every line is in the student's own words", async () => {
    const result = await game(
      ...["Welcome to Jeopardy Dice!", "Hi", "It is now ${player}'s turn", "${player} plays"],
      ...["Do you want to roll a dice (Y/N)?:", "Roll?", "Do you want to roll again (Y/N)?:", "Again?"],
      ...["You rolled a", "Die:", "Your turn total is", "So far", "Computer rolled a", "CPU die"],
      ...["Computer turn total is", "CPU has", "`computer: ", "`CPU score = ", "`human: ", "`Me = "],
      ...["Congratulations! ${player} won this round of Jeopardy Dice!", "Winner: ${player}"],
    );
    expect([new Set(kindsOf(result)), result.score]).toEqual([new Set(["wording"]), 48]);
  });
});

test("a misspelt name that crashes every game is one mend", async () => {
  const result = await game("computer: ${computerScore}", "computer: ${compScore}");
  expect([kindsOf(result), percentOf(result)]).toEqual([["crash"], 80]);
});

test("a page whose own die has five faces has one bug", async () => {
  const ownDie = ["const roll = rollDie()", "const roll = Math.floor(Math.random() * 5) + 1"];
  const result = await outcome("blackjack", withEdits("blackjack", ...ownDie));
  expect([result.mistakes.length, percentOf(result) >= 50]).toEqual([1, true]);
});

test.each([
  ["Bust! Computer wins!", "wording"],
  ["It is not so that computer wins!", "wrong-value"],
])("an outcome that is sometimes put as %s is a mistake of the kind %s", async (text, kind) => {
  const result = await outcome("blackjack", withEdits("blackjack", '? "Computer wins!" : ""', `? "${text}" : ""`));
  expect(kindsOf(result)).toEqual([kind]);
});

test("a prompt in a box that should be empty is put to staff", async () => {
  const result = await outcome(
    "blackjack",
    withEdits("blackjack", "Content = result", 'Content = result || "Roll or stay?"'),
  );
  expect(result.mistakes).toMatchObject([{ title: "Other words for an answer" }]);
});

test("one line in place of two is one slip", async () => {
  const result = await game(
    ...["console.log(`computer: ${computerScore}`);", ""],
    ...["`human: ${humanScore}`", "`CPU ${computerScore}, you ${humanScore}`"],
  );
  expect(kindsOf(result)).toEqual(["wording"]);
});

describe("wording never swallows meaning", () => {
  test.each([
    [
      "the other winner, misspelt",
      "Congratulations! ${player}",
      'Congrats! ${player === "human" ? "computer" : "human"}',
    ],
    ["a winner that is undefined", "Congratulations! ${player}", "Congratulations! ${undefined}"],
    ["one line for either winner", "Congratulations! ${player} won this round of Jeopardy Dice!", "Game over"],
    ["a reworded line with the wrong number", "Your turn total is ${turnTotal}", "So far: ${roll}"],
    ["no totals", "console.log(`Your turn total", "String(`Your turn total"],
  ])("%s is a bug", async (_name, ...edits) => {
    const result = await game(...edits);
    expect(kindsOf(result)).toContainEqual(expect.stringMatching(/^wrong-/));
    expect(percentOf(result)).toBeLessThan(90);
  });
});

describe("a loop in one rule", () => {
  test("costs one bug, and every other case is still run", async () => {
    const result = await game(...HANGS_ON_4, ...NEEDS_81);
    expect([result.mistakes.length, percentOf(result) >= 70]).toEqual([2, true]);
    expect(result.cases.filter(({ verdict }) => verdict === "not-run")).toEqual([]);
  });

  test("gives the same verdicts and mark with the cases in the other order", async () => {
    const path = join(folder(), "reversed");
    await dicegrade(["new", path, "--from", "jeopardy-dice"], { reject: true });
    const work = folder(withEdits("jeopardyDice", ...HANGS_ON_4));
    const [usual] = (await checkJson(work, path, "--problem", "jeopardyDice")).problems;
    const manifest = parseDocument(readFileSync(join(path, "assignment.yaml"), "utf8"));
    manifest.getIn(["problems", 2, "cases"]).items.reverse();
    writeFileSync(join(path, "assignment.yaml"), manifest.toString());
    const [reversed] = (await checkJson(work, path, "--problem", "jeopardyDice")).problems;
    expect([reversed.score, new Set(reversed.cases)]).toEqual([usual.score, new Set(usual.cases)]);
  });
});

describe("hidden cases", () => {
  const odd = (before, body) =>
    outcome(
      "printOddNums",
      withEdits("printOddNums", "function printOdd", `${before}\nfunction printOdd`, "  for (", `${body}\n  for (`),
    );

  test("are counted and not named, and a slip that only they show quotes nothing", async () => {
    const result = await odd("", 'if (max > 21 && max < 1000) console.log("the secret is " + max);');
    expect(result.mistakes).toMatchObject([{ kind: "extra-line", cases: [], hiddenCases: expect.any(Number) }]);
    expect(JSON.stringify(result.mistakes)).not.toMatch(/secret|generated-/);
  });

  test("cannot be carried into the run that explains a visible one", { tags: ["sample"] }, async () => {
    const keep = "const kept = ((Object.getPrototypeOf(console.log) as any).kept ??= []);";
    const result = await odd(
      keep,
      'kept.push(max); if (max === 6) console.log("given", kept.filter((n: number) => n > 21 && n < 1000).length);',
    );
    expect(result.mistakes.map(({ actual }) => actual[0].text)).toEqual(["given 0"]);
  });
});

test("one case alone is charged as it is in the whole problem", async () => {
  const files = withEdits("jeopardyDice", "Welcome to", "Welcom to");
  expect(await outcome("jeopardyDice", files, { case: "welcome" })).toMatchObject({ score: 57.6 });
});

test("a program that cannot be run, even with mends, has one mistake, which costs it all", async () => {
  expect((await game("let humanScore = 0;", "set the score of the human to 0;")).mistakes).toMatchObject([
    { kind: "not-run", verdict: "compile-error", cost: 60, hiddenCases: 48 },
  ]);
});
