// Each key of the manifest does what the manual says, in both languages.
// @module-tag slow
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { rowsOf } from "../support/class.js";
import { lacksCompiler } from "../support/cpp.js";
import { dicegrade, file, folder, zip } from "../support/project.js";

/** The programs below are written once, in what the two languages have in common and these few words. */
const LANGUAGES = {
  typescript: {
    ending: "ts",
    top: `import { readFileSync, readSync } from "node:fs";
function say(value: unknown) { console.log(value); }
function ask() { const byte = Buffer.alloc(1); let line = ""; while (readSync(0, byte, 0, 1, null) && byte[0] !== 10) line += byte; return Number(line); }
function roll(sides: number) { return Math.floor(Math.random() * sides) + 1; }
function numberIn(name: string) { return Number(readFileSync(name, "utf8")); }
function fail() { throw new RangeError("no"); }`,
    spelt: { INT: "let", FIRST_ARGUMENT: "process.argv[2]", EXIT: "process.exit" },
    program: (body) => body,
    function: (name, body) => `export function ${name}(n: number, list: number[]) { ${body} }`,
    parameters: ["n: number", "list: number[]"],
    list: "[1, 2]",
  },
  cpp: {
    ending: "cpp",
    top: `#include <bits/stdc++.h>
using namespace std;
template <class Value> void say(Value value) { cout << value << endl; }
int ask() { int n = 0; cin >> n; return n; }
int roll(int sides) { return rand() % sides + 1; }
int numberIn(string name) { int n = 0; ifstream(name) >> n; return n; }
void fail() { throw out_of_range("no"); }`,
    spelt: { INT: "int", FIRST_ARGUMENT: "argv[1]", EXIT: "exit" },
    program: (body) => `int main(int argc, char** argv) { ${body} }`,
    function: (name, body) => `int ${name}(int n, vector<int>& list) { ${body} }`,
    parameters: ["n: int", "list: vector<int>"],
    list: "{1, 2}",
  },
};

const typing = (...numbers) => numbers.map((n) => ({ name: `of-${n}`, typed: [n] }));
const only = (keys) => ({ cases: [{ name: "only", ...keys }] });
const DOUBLES = "say(2 * ask());";
const WRONG_FOR_3 = "INT n = ask(); say(n == 3 ? 77 : 2 * n);";
const GREETS = 'say("Hello there."); say(2 * ask());';
const ASKS = 'say("Number?"); say(2 * ask());';
const JUDGES = 'INT n = ask(); say(2 * n); if (n > 4) say("That one is big."); else say("That one is small.");';
const BY_CASE = { marking: "by-case" };

/**
 * The keys that a row tries, the manifest's top and its problem, the reference, and then programs with the score that each
 * gets. A problem is a program that is typed 3, 8, 20 and 41, unless it says otherwise.
 */
const ROWS = [
  ["version id title language problems kind file points cases name typed", {}, {}, DOUBLES, [WRONG_FOR_3, 7.5]],
  ["given", { given: ["n.txt"] }, only({}), 'say(numberIn("n.txt"));', ["say(0);", 0]],
  ["marking near", { ...BY_CASE, near: 50 }, {}, GREETS, [GREETS.replace("there.", "there"), 5]],
  ["costs", { costs: { slip: 10 } }, {}, GREETS, [GREETS.replace("there.", "there"), 9]],
  ["limits", { limits: { outputKB: 1 } }, {}, DOUBLES, [`for (INT i = 0; i < 999; i++) say("Hello"); ${DOUBLES}`, 0]],
  ["sides dice", {}, { sides: 20, ...only({ dice: [17] }) }, "say(roll(20));", ["say(roll(6));", 0]],
  ["seed", {}, only({ seed: 7 }), "say(roll(6) + 10 * roll(6));", ["say(roll(6) + 10 * roll(6) + 100);", 0]],
  ["promptOrder", BY_CASE, { promptOrder: false }, ASKS, ['INT n = ask(); say("Number?"); say(2 * n);', 10]],
  ["prompts", BY_CASE, { prompts: "free" }, ASKS, [ASKS.replace("Number?", "Type one"), 10]],
  ["match", BY_CASE, { match: "numbers" }, GREETS, [DOUBLES, 10], [WRONG_FOR_3, 7.5]],
  ["tolerance", BY_CASE, { tolerance: 0.5 }, DOUBLES, ["say(2 * ask() + 0.25);", 10], ["say(2 * ask() + 1);", 0]],
  ["allOrNothing", {}, { allOrNothing: true }, DOUBLES, [WRONG_FOR_3, 0]],
  [
    "weight caseWeight",
    BY_CASE,
    { caseWeight: 2, cases: [{ ...typing(3)[0], weight: 8 }, ...typing(8)] },
    DOUBLES,
    [WRONG_FOR_3, 2],
  ],
  [
    "hidden",
    BY_CASE,
    { cases: [{ ...typing(3)[0], hidden: true }, ...typing(8)] },
    DOUBLES,
    [WRONG_FOR_3, 5, /hidden/],
  ],
  [
    "hint",
    BY_CASE,
    { cases: [{ ...typing(3)[0], hint: "Three counts too." }, ...typing(8)] },
    DOUBLES,
    [WRONG_FOR_3, 5, /Three counts too/],
  ],
  [
    "generate count choices draws",
    BY_CASE,
    { cases: typing(8), generate: [{ name: "drawn", count: 4, seed: 1, choices: [3], draws: 1 }] },
    DOUBLES,
    [WRONG_FOR_3, 2],
  ],
  ["eof", BY_CASE, only({ typed: [3], eof: true }), "say(ask()); say(ask() + 5);", ["say(ask()); say(ask() + 6);", 0]],
  ["args", BY_CASE, only({ args: ["a b"] }), "say(FIRST_ARGUMENT);", ['say("./program");', 0]],
  ["exit", BY_CASE, only({ exit: 3 }), "say(1); EXIT(3);", ["say(1);", 0]],
  ["files", BY_CASE, only({ files: { "in/m.txt": "12" } }), 'say(numberIn("in/m.txt"));', ["say(0);", 0]],
  ["throws", BY_CASE, only({ throws: true }), "say(1); fail();", ["say(1);", 0]],
  ["results", {}, { results: ["Hello there."] }, GREETS, [GREETS.replace("Hello there.", "Go away"), 5]],
  [
    "presentation",
    {},
    { presentation: ["That one is big.", "That one is small."] },
    JUDGES,
    [JUDGES.replace("small", "tiny"), 9.6],
  ],
  ["function parameters call", BY_CASE, { kind: "returns" }, "return n + list[1];", ["return n;", 0]],
  ["expected", BY_CASE, only({ typed: [3], expected: "6" }), DOUBLES, [WRONG_FOR_3, 0]],
  ["arguments", BY_CASE, { kind: "returns", arguments: "judged" }, "list[0] = n; return n;", ["return n;", 0]],
  ["printing", BY_CASE, { kind: "returns", printing: "ignored" }, "return n;", ["say(1); return n;", 10]],
];

/** The keys that the tests below the table try, and those that C++ refuses, which have tests of their own. */
const TRIED_BELOW =
  "reference starter aliases zip attempts staff deductions extraCredit deadline requirements findLines mends casesFrom kit steps";
const TYPESCRIPT_ALONE = "page buttons watch clicks tests hiddenTests xit subject bugs runner";

test("no key is left out", { tags: ["sample"] }, () => {
  const manifest = JSON.parse(readFileSync("schemas/assignment.schema.json", "utf8"));
  const problem = manifest.properties.problems.items;
  const lists = [manifest, problem, problem.properties.cases.items, problem.properties.generate.items];
  const tried = [...ROWS.map(([keys]) => keys), TRIED_BELOW, TYPESCRIPT_ALONE].join(" ").split(" ");
  expect(new Set(lists.flatMap(({ properties }) => Object.keys(properties)))).toEqual(new Set(tried));
});

describe.each(Object.entries(LANGUAGES))("in %s", (language, own) => {
  if (language === "cpp" && lacksCompiler("g++")) return test.skip("nothing");
  const name = `p.${own.ending}`;
  const sourceOf = (body, { kind } = {}) => {
    const spelt = body.replace(/\b[A-Z_]{3,}\b/g, (word) => own.spelt[word]);
    return `${own.top}\n${kind === "returns" ? own.function("work", spelt) : own.program(spelt)}\n`;
  };
  const called = { function: "work", parameters: own.parameters, ...only({ call: `work(5, ${own.list})` }) };
  const assignmentOf = async (top, more, reference, { reference: solved = "reference", starter = "starter" } = top) => {
    const usual = more.kind === "returns" ? called : { kind: "program", cases: typing(3, 8, 20, 41) };
    const problems = [{ id: "p", file: name, points: 10, ...usual, ...more }];
    const manifest = {
      version: 1,
      id: "keys",
      title: "Keys",
      language,
      marking: "by-mistake",
      mends: 0,
      ...top,
      problems,
    };
    const path = folder({
      "assignment.yaml": stringify(manifest),
      [`${solved}/${name}`]: sourceOf(reference, more),
      [`${starter}/${name}`]: "// TODO\n",
      [`${starter}/n.txt`]: "42",
    });
    if (!top.casesFrom) await dicegrade(["record", "-a", path], { reject: true });
    return path;
  };
  const check = async (path, files) =>
    (await dicegrade(["check", folder(files), "-a", path, "--json", "--disposable"])).stdout;

  test.each(ROWS.map((row) => [row[0], row]))("%s", async (_keys, [, top, problem, reference, ...programs]) => {
    const path = await assignmentOf(top, problem, reference);
    for (const [body, score, words = /./] of [[reference, 10], ...programs]) {
      const result = await check(path, { [name]: sourceOf(body, problem) });
      expect([body, JSON.parse(result).score, result]).toEqual([body, score, expect.stringMatching(words)]);
    }
  });

  test("reference, starter, aliases, zip, attempts, staff, deductions, extraCredit and deadline", async () => {
    const top = {
      ...{ reference: "solved", starter: "begun", zip: "lab-{Last}-{First}.zip", extraCredit: 3 },
      ...{ staff: [{ id: "talk", points: 10 }], deductions: [{ id: "visit", points: 1 }] },
      deadline: { at: "2027-03-05 23:59", zone: "UTC", late: { percentPerDay: 50 } },
    };
    const path = await assignmentOf(top, { aliases: [`other.${own.ending}`], attempts: "20" }, DOUBLES);
    const download = folder({ "lab-Lee-Ann.zip": await zip({ [`other.${own.ending}`]: sourceOf(DOUBLES) }) });
    const marks =
      "id,name,talk,p attempts,visit missed,extra credit,approved,submitted\n,Ann Lee,9,2,yes,3,yes,2027-03-06 08:00";
    const out = folder();
    await dicegrade(["grade", download, "-a", path, "--out", out, "--disposable", "--marks", file("m.csv", marks)]);
    expect(Object.values(rowsOf(out))).toMatchObject([
      { name: "Ann Lee", total: String((8 + 9 + 3) / 2 - 1), status: "final" },
    ]);
  });

  test("requirements, findLines and mends", async () => {
    const top = { findLines: false, mends: 1, requirements: [{ id: "top", check: "header", points: 2 }] };
    const result = JSON.parse(
      await check(await assignmentOf(top, {}, DOUBLES), { [name]: sourceOf("say(3 * ask());") }),
    );
    const [{ score, mistakes }] = result.problems;
    expect([result.maxScore, result.requirements[0].score, score]).toEqual([12, 0, 8]);
    expect(mistakes[0].places.map(({ role }) => role)).not.toContain("proved");
  });

  test("steps", async () => {
    const problem = { kind: "script", cases: [{ name: "only", steps: ["say(7)", { throws: "fail()" }] }] };
    const path = await assignmentOf(BY_CASE, problem, "");
    const scoreOf = async (source) => JSON.parse(await check(path, { [name]: source })).score;
    expect([await scoreOf(own.top), await scoreOf(own.top.replace(/throw .*;/, ""))]).toEqual([10, 0]);
  });

  test("casesFrom and kit", async () => {
    const lender = await assignmentOf({}, {}, DOUBLES);
    const path = await assignmentOf({ ...BY_CASE, casesFrom: lender }, { cases: [] }, DOUBLES);
    const kit = folder();
    await dicegrade(["handout", "-a", path, "--out", kit], { reject: true });
    const [manifest] = readdirSync(kit, { recursive: true }).filter((own) => own.endsWith("assignment.yaml"));
    for (const assignment of [path, dirname(join(kit, manifest))])
      expect(JSON.parse(await check(assignment, { [name]: sourceOf(WRONG_FOR_3) })).score).toBe(7.5);
  });
});
