// @module-tag slow
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseDocument } from "yaml";
import { loadAssignment } from "../../harness/assignment/assignment.js";
import { edited, JEOPARDY } from "../made-up/reference.js";
import { checkJson, dicegrade, folder, inside, verdictOf } from "../support/project.js";

async function fresh(...from) {
  const path = join(folder(), "mine");
  await dicegrade(["new", path, ...from], { reject: true });
  return path;
}

function change(path, name, before, after) {
  const text = readFileSync(join(path, name), "utf8");
  expect(text).toContain(before);
  writeFileSync(join(path, name), text.replace(before, after));
}

describe.each(["jeopardy-dice", "dice-blackjack"])("the built-in %s", (id) => {
  test("verifies", async () => {
    expect(await dicegrade(["verify", "-a", id])).toMatchObject({
      exitCode: 0,
      stdout: expect.not.stringContaining("✗"),
    });
  });

  test("has no gap, and no mutant of its logic passes for wording", async () => {
    const { exitCode, stdout } = await dicegrade(["audit", "-a", id]);
    expect([exitCode, stdout]).toEqual([0, expect.stringContaining("No gap")]);
    expect(stdout.match(/No mutant of the logic passes for wording: all [1-9]/g)).toHaveLength(
      stdout.match(/✓/g).length,
    );
  });
});

test("Jeopardy Dice has at least 150 cases, and 60 whole games", async () => {
  const cases = [...(await loadAssignment("jeopardy-dice")).cases.values()].flat();
  expect(cases.length).toBeGreaterThanOrEqual(150);
  expect(cases.filter(({ golden }) => golden.at(-1).text?.includes("Congratulations")).length).toBeGreaterThanOrEqual(
    60,
  );
});

test("audit finds the gap that is left without the cases that reach exactly 80, and closes it", async () => {
  const path = await fresh("--from", "jeopardy-dice");
  const reaching = (await loadAssignment(path)).cases
    .get("jeopardyDice")
    .filter(({ golden }) => golden.some(({ text }) => /: 80\n/.test(text)));
  const manifest = parseDocument(readFileSync(join(path, "assignment.yaml"), "utf8"));
  const cases = manifest.getIn(["problems", 2, "cases"]);
  cases.items = cases.items.filter((item) => !reaching.some(({ name }) => name === item.get("name")));
  manifest.deleteIn(["problems", 2, "generate"]);
  writeFileSync(join(path, "assignment.yaml"), manifest.toString());
  await dicegrade(["record", "-a", path]);
  const needs81 = folder(edited(JEOPARDY, "jeopardyDice.ts", "humanScore >= W", "humanScore > W"));
  expect((await checkJson(needs81, path)).score).toBe(80);

  const found = await dicegrade(["audit", "-a", path, "--write"]);
  expect(found.exitCode).toBe(1);
  expect(found.stdout).toMatch(
    /no case catches them[\s\S]*jeopardyDice.ts:\d+ {2}humanScore >= WINNING_SCORE {2}→ {2}humanScore > WINNING_SCORE/,
  );
  expect((await checkJson(needs81, path)).score).toBeLessThan(80);
  expect([
    (await dicegrade(["audit", "-a", path])).exitCode,
    (await dicegrade(["verify", "-a", path])).exitCode,
  ]).toEqual([0, 0]);
});

test("audit calls a mutant that it cannot tell apart possibly equivalent", { tags: ["sample"] }, async () => {
  const path = await fresh();
  change(path, "reference/race.ts", "  let total = 0;", "  let total = 5;\n  total = 0;");
  expect(await dicegrade(["audit", "-a", path])).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(/Possibly equivalent.*\n {4}race.ts:4 {2}5 {2}→ {2}6/),
  });
});

test("audit lists a mutant of the logic that only a slip's price would be charged for", async () => {
  const path = await fresh();
  change(
    path,
    "reference/race.ts",
    "  let total = 0;",
    '  let total = 0;\n  console.log(total === 0 ? "Ready" : "Set");',
  );
  await dicegrade(["record", "-a", path]);
  expect((await dicegrade(["audit", "-a", path])).stdout).toMatch(/pass for wording.*\n {4}race.ts:5 {2}total === 0/);
});

describe("a mistake in a manifest", () => {
  test.each([
    ["caseWeight", "caseWieght", 'is not a known key here. Did you mean "caseWeight"?'],
    ["kind: prints", "kind: print", 'Did you mean "prints"?'],
    ["check: types", "check: type", 'Did you mean "types"?'],
    ["count: 6", "count: six", '"count" must be a number, not "six"'],
    ["dice: [6, 3]", "dice: [6, 7]", "roll 2 is 7, but this die has 6 sides"],
    ["name: wins-past-10", "name: stops-on-no", "is already taken"],
    ["version: 1", "version: 2", "update dicegrade"],
    ["hint: Under 10,", "hint: Rule: under 10,", "not valid YAML"],
    ["given: [course.ts]", "given: [dice.ts]", "starter/dice.ts. Put it there"],
    ["points: 10", "deadline: { at: 2027-03-05 23:59, zone: Denver }", "is not a time zone"],
    ["marking: by-mistake", "marking: by-mistakes", 'Did you mean "by-mistake"?'],
    ["marking: by-mistake", "costs: { slips: 2 }", 'Did you mean "slip"?'],
    ["caseWeight: 3", "attempts: 20, 10, ...", "the last two rise"],
  ])("%s as %s has its file, its line and its fix", async (before, after, message) => {
    const path = await fresh();
    const text = readFileSync(join(path, "assignment.yaml"), "utf8");
    change(path, "assignment.yaml", before, after);
    const { exitCode, stderr } = await dicegrade(["record", "-a", path]);
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message)]);
    expect(stderr).toContain(`assignment.yaml:${text.slice(0, text.indexOf(before)).split("\n").length}: `);
  });

  test.each([
    ["dice: [4]", "dice: [4, 4]", "it lists 2 rolls, and the reference makes 1"],
    ["typed: [y, n]", "typed: [y, n, y]", "it types 3 lines, and the reference reads 2"],
  ])("%s as %s cannot be recorded, and is not graded against", async (before, after, message) => {
    const path = await fresh();
    change(path, "assignment.yaml", before, after);
    expect(await dicegrade(["record", "-a", path])).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining(message),
    });
    expect(await dicegrade(["check", join(path, "reference"), "-a", path])).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("another script"),
    });
  });
});

test("record shows a change before it makes it", { tags: ["sample"] }, async () => {
  const path = await fresh();
  change(path, "reference/race.ts", "You made it", "Home");
  const golden = () => readFileSync(join(path, "goldens/race/wins-past-10.golden"), "utf8");
  expect(await dicegrade(["record", "-a", path, "--dry-run"])).toMatchObject({
    exitCode: 1,
    stdout: expect.stringMatching(/-\| You made it!\n +\+\| Home!/),
  });
  expect(golden()).toContain("You made it");
  await dicegrade(["record", "-a", path]);
  expect(golden()).toContain("Home!");
});

test("a game from play becomes a case", { tags: ["sample"] }, async () => {
  const path = await fresh();
  await dicegrade(["play", join(path, "reference"), "-a", path, "--seed", "1", "--save-case", "played"], {
    input: "y\ny\nn\n",
  });
  await dicegrade(["record", "-a", path]);
  expect(readFileSync(join(path, "assignment.yaml"), "utf8")).toContain(
    "- name: played\n        dice: [2, 5]\n        typed: [y, y, n]",
  );
  expect(readFileSync(join(path, "goldens/race/played.golden"), "utf8")).toContain("You stopped at 7.");
});

test.each([
  ["goldens are current", (path) => rmSync(join(path, "goldens/race/goes-on-at-9.golden")), false],
  ["reference is deterministic", (path) => change(path, "reference/race.ts", '"You made it!"', "Date.now()"), true],
  ["reference gets all", (path) => change(path, "reference/race.ts", "let total = 0", "let total: string = 0"), false],
  ["starter compiles", (path) => change(path, "starter/race.ts", "// TODO", "let;;("), false],
  [
    "starter compiles, and gets no points",
    (path) => writeFileSync(join(path, "starter/race.ts"), readFileSync(join(path, "reference/race.ts"))),
    false,
  ],
  ["points add up", (path) => change(path, "assignment.yaml", "points: 10", "points: 12"), false],
  [
    "kit holds no answer",
    (path) => writeFileSync(join(path, "starter/notes.txt"), readFileSync(join(path, "reference/race.ts"))),
    false,
  ],
])("verify can fail on: %s", async (claim, spoil, record) => {
  const path = await fresh();
  spoil(path);
  if (record) await dicegrade(["record", "-a", path]);
  expect(await dicegrade(["verify", "-a", path])).toMatchObject({
    exitCode: 1,
    stdout: expect.stringMatching(new RegExp(`✗ .*${claim}`)),
  });
});

test("a manifest can describe returning functions, whole programs, raw randomness and blocking types", async () => {
  const right = {
    "mean.ts": "export const mean = (all: number[]) => all.reduce((a, b) => a + b) / all.length;",
    "sum.ts":
      'import fs from "fs";\nlet sum = 0;\nfor (const line of fs.readFileSync(0, "utf8").split("\\n")) sum += Number(line);\nconsole.log(sum);',
    "coin.ts": 'console.log(Math.random() < 0.3 ? "heads" : "tails");',
  };
  const manifest = `version: 1
id: mixed
title: Mixed
requirements: [{ check: types, blocking: true }]
problems:
  - { id: mean, kind: returns, file: mean.ts, points: 2, tolerance: 0.01, cases: [{ name: thirds, call: "mean([0, 0, 1])" }] }
  - { id: sum, kind: program, file: sum.ts, points: 2, promptOrder: false, cases: [{ name: two-lines, typed: [2, 3.5] }] }
  - id: coin
    kind: program
    file: coin.ts
    points: 2
    sides: raw
    allOrNothing: true
    cases: [{ name: below, dice: [0.29] }, { name: edge, dice: [0.3], hidden: true }]`;
  const path = folder({ "assignment.yaml": manifest, "starter/mean.ts": "", ...inside("reference/", right) });
  await dicegrade(["record", "-a", path], { reject: true });
  const scores = async (files) =>
    (await checkJson(folder({ ...right, ...files }), path)).problems.map(({ score }) => score);
  const streaming =
    'import { createInterface } from "readline";\nlet sum = 0;\nfor await (const line of createInterface({ input: process.stdin })) sum += Number(line);\nconsole.log(sum);';
  expect(await scores({ "mean.ts": "async function mean(_: number[]) { return 0.33; }", "sum.ts": streaming })).toEqual(
    [2, 2, 2],
  );
  expect(
    await scores({ "mean.ts": "function mean() { return 0.3; }", "coin.ts": right["coin.ts"].replace("<", "<=") }),
  ).toEqual([0, 2, 0]);
  const blocked = await checkJson(folder({ ...right, "coin.ts": `const a: string = 1;\n${right["coin.ts"]}` }), path);
  expect([verdictOf(blocked, "below"), verdictOf(blocked, "thirds")]).toEqual(["compile-error", "pass"]);
});

test("new leaves a folder with files in it alone", async () => {
  expect(await dicegrade(["new", folder({ "mine.txt": "x" })])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("already has files"),
  });
});
