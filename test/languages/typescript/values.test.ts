// Right programs pass however they hold their values and whenever they roll, and no case can help another.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { assignmentOf as madeUp, record } from "../../support/assignment.js";
import { checkJson, dicegrade, folder, useGrader } from "../../support/project.js";

const ROLL = "Math.floor(Math.random() * 20) + 1";
const guessing = (top, first = "") => `${top}
function guess() {
  ${first}
  console.log("Your guess?");
  const answer = Number(require("readline-sync").question(""));
  console.log(answer === secret ? "Right." : "It was " + secret);
}`;
const REFERENCE = {
  "point.ts": "function point(x) { return { x: 0 - x, y: 1 }; }",
  "long.ts": 'function long(n) { return "a".repeat(n) + "z"; }',
  "guess.ts": guessing("", `const secret = ${ROLL};`),
};
const calls = (...texts) => texts.map((call, place) => ({ name: `case-${place}`, call }));
const games = [3, 7, 12, 18].map((secret) => ({ name: `secret-${secret}`, dice: [secret], typed: [7] }));
const problems = [
  { id: "point", kind: "returns", parameters: ["x"], cases: calls("point(0)", "point(2)") },
  { id: "long", kind: "returns", parameters: ["n"], cases: calls("long(20000)") },
  { id: "guess", kind: "prints", sides: 20, cases: games },
].map((problem) => ({ ...problem, file: `${problem.id}.ts`, points: 10 }));
const assignmentOf = () =>
  folder({
    "assignment.yaml": JSON.stringify({ version: 1, id: "values", title: "Values", points: 30, problems }),
    ...Object.fromEntries(
      Object.entries(REFERENCE).flatMap(([name, text]) => [
        [`reference/${name}`, text],
        [`starter/${name}`, ""],
      ]),
    ),
  });
const assignment = assignmentOf();
beforeAll(() => dicegrade(["record", "-a", assignment], { reject: true }));

describe("a program", () => {
  const grade = useGrader(assignment);
  const resultOf = async (problem, source) => (await grade({ [`${problem}.ts`]: source }, { problem })).problems[0];

  test.each([
    ["point", "function point(x) { return { x: -x, y: 1 }; }"],
    ["point", "class P { y = 1; constructor(public x: number) {} }\nconst point = (x) => new P(-x);"],
    ["point", "function point(x) { return Object.assign(Object.create(null), { x: -x, y: 1 }); }"],
    ["guess", guessing(`const secret = ${ROLL};`)],
    ["guess", guessing(`export const secret: number = ${ROLL}`)],
    ["guess", guessing("const chance = Math.random();\nconst secret = Math.ceil(chance * 20);")],
    ["guess", guessing(`const pick = () => ${ROLL};\nconsole.log(pick());\nlet secret;\nsecret = pick();`)],
    ["guess", guessing(`let secret;\nfunction reset() { secret = ${ROLL}; }\nreset();`)],
    ["guess", guessing(`let secret = ${ROLL};`, `secret = ${ROLL};`)],
    ["guess", guessing(`let secret = ${ROLL};`, `if (secret) secret = ${ROLL};`)],
    ["guess", `${guessing(`const secret = ${ROLL};`)}\nguess();`],
  ])("is right for %s: %s", async (problem, source) => {
    expect(await resultOf(problem, source)).toMatchObject({ status: "pass", score: 10 });
  });

  test("that rolls a wrong secret at the top is wrong", async () => {
    expect((await resultOf("guess", guessing("const secret = Math.floor(Math.random() * 20);"))).score).toBe(0);
  });

  test("whose string differs after 10,000 characters is wrong, and is shown where", async () => {
    const { status, failure } = await resultOf("long", 'function long(n) { return "a".repeat(n) + "y"; }');
    expect([status, failure.expected[0].text.slice(-3), failure.actual[0].text.slice(-3)]).toEqual([
      "fail",
      "az'",
      "ay'",
    ]);
  });

  test.each(["Number", "String", "Boolean", "Math.floor", "Number.isNaN", "[].map", '"".trim'])(
    "finds nothing on %s from an earlier case",
    async (builtIn) => {
      const source = `const shelf: any = ${builtIn};
        function point(x) { shelf.runs = (shelf.runs ?? 0) + 1; return { x: -x, y: shelf.runs }; }`;
      expect((await resultOf("point", source)).status).toBe("pass");
    },
  );
});

test("goldens that spell values as the first release did still pass the reference", async () => {
  const old = assignmentOf();
  await dicegrade(["record", "-a", old], { reject: true });
  const rewrite = (name, from, to) => {
    const path = join(old, "goldens", name);
    writeFileSync(path, readFileSync(path, "utf8").replace(from, to));
  };
  rewrite("point/case-0.golden", "{ x: 0", "Point { x: -0");
  expect((await dicegrade(["record", "-a", old, "--dry-run"])).stdout).not.toContain("case-0");
  rewrite("long/case-0.golden", /a{10000}z'/, "'... 10001 more characters");
  expect((await checkJson(join(old, "reference"), old)).score).toBe(30);
});

describe("a case whose values keep their data private", () => {
  const reference = `export class Box { #n; constructor(n) { this.#n = n; } get n() { return this.#n; } }
export const p = (kind) => ({ box: new Box(1), list: [new Box(1)], function: () => 1, empty: [], plain: {} })[kind];`;
  const recordCase = (kind, own) =>
    record(
      madeUp(
        { kind, ...(kind === "returns" && { parameters: ["kind"] }), cases: [{ name: "a", ...own }] },
        { "reference/p.ts": reference },
      ),
    );

  test.each([
    ["returns", { call: 'p("box")' }],
    ["returns", { call: 'p("list")' }],
    ["returns", { call: 'p("function")' }],
    ["script", { steps: ["new Box(1)"] }],
  ])("is refused: %s %j", async (kind, own) => {
    expect(await recordCase(kind, own)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("private fields"),
    });
  });

  test.each([
    ["returns", { call: ['p("empty")', 'p("plain")'] }],
    ["script", { steps: ["new Box(1)", "new Box(1).n"] }],
  ])("is not one that shows them: %s %j", async (kind, own) => {
    expect((await recordCase(kind, own)).exitCode).toBe(0);
  });
});
