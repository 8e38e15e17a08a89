// Our own runner gives the verdicts that the real vitest, Jest and `node --test` give.
// @module-tag slow
import { symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { useAssignment } from "../support/assignment.js";
import { folder } from "../support/project.js";

/** For each function, a right one and a wrong one. They are both JavaScript and TypeScript. */
const FUNCTIONS = {
  double: ["(n) => n * 2", "(n) => n + 2"],
  later: ["(n) => after(20, n * 2)", "(n) => after(20, -1)"],
  quick: ["(n) => after(5, n)", "(n) => after(2500, n)"],
  refuse: ['() => after(20).then(() => { throw new Error("no"); })', "() => after(20)"],
  each: ["(list, visit) => list.forEach(visit)", "() => {}"],
  half: ["(n) => n / 2", "(n) => String(n / 2)"],
  digits: ["(n) => [...String(n)].map(Number)", "(n) => String(n)"],
};
const NAMES = Object.keys(FUNCTIONS).join(", ");

function program(place, exporting) {
  const functions = Object.entries(FUNCTIONS).map(([name, both]) => `const ${name} = ${both[place]};`);
  const after = "const after = (ms, value) => new Promise((done) => setTimeout(() => done(value), ms));";
  return [after, ...functions, `${exporting} { ${NAMES} };`].join("\n");
}

const inTool = (...path) => resolve("node_modules", ...path);

function failedInReport({ stdout }) {
  const results = JSON.parse(stdout).testResults.flatMap(({ assertionResults }) => assertionResults);
  return Object.fromEntries(results.map(({ title, status }) => [title, status === "failed"]));
}

function failedInTap({ stdout }) {
  const failed = Object.fromEntries(
    [...stdout.matchAll(/^(not )?ok \d+ - (.*)/gm)].map(([, not, name]) => [name, !!not]),
  );
  // An assertion that fails after its test has ended fails the whole run, and names that test.
  for (const [, name] of stdout.matchAll(/Test "(.*?)".*generated asynchronous activity/g)) failed[name] = true;
  return failed;
}

const RUNNERS = {
  vitest: {
    command: [inTool("vitest", "vitest.mjs"), "run", "--reporter=json"],
    failedIn: failedInReport,
    suite: `import { beforeEach, describe, expect, test } from "vitest";
import { ${NAMES} } from "./p.js";
test("not awaited", () => { expect(later(3)).resolves.toBe(6); });
test("rejection not awaited", () => { expect(refuse()).rejects.toThrow("no"); });
test("own timeout", async () => { await quick(1); }, 1200);
test("timeout as an option", { timeout: 1200 }, async () => { await quick(1); });
test.each([1])("timeout of a table", async (n) => { await quick(n); }, 1200);
test.for([3])("context of a table", (n, { expect }) => { expect(double(n)).toBe(6); });
describe("hook", () => {
  beforeEach(() => { expect.hasAssertions(); });
  test("assertions asked for before", () => { each([1], (n) => expect(n).toBe(1)); });
});
test("lenient toBeCloseTo", () => { expect(half(3)).toBeCloseTo(1.5); });
test("lenient toContain", () => { expect(digits(12)).toContain(1); });`,
  },
  jest: {
    command: [inTool("jest", "bin", "jest.js"), "--json"],
    failedIn: failedInReport,
    isCommonJs: true,
    suite: `const { ${NAMES} } = require("./p");
test.each([[3, 6]])("table with done", (n, twice, done) => { later(n).then((own) => done(own === twice ? undefined : new Error("no"))); });
describe("before", () => {
  beforeEach(() => { expect.hasAssertions(); });
  test("assertions asked for before", () => { each([1], (n) => expect(n).toBe(1)); });
});
describe("after", () => {
  afterEach(() => { expect.hasAssertions(); });
  test("assertions asked for after", () => { each([1], (n) => expect(n).toBe(1)); });
});
test("own timeout", async () => { await quick(1); }, 1200);
test("strict toBeCloseTo", () => { expect(half(3)).toBeCloseTo(1.5); });
test("strict toBeCloseTo, denied", () => { expect(half(3)).not.toBeCloseTo(7); });
test("strict toContain", () => { expect(digits(12)).toContain(1); });
test("toContain of text", () => { expect("a" + half(4)).toContain("2"); });`,
  },
  "node --test": {
    command: ["--test", "--test-reporter=tap", "p.test.js"],
    failedIn: failedInTap,
    suite: `import assert from "node:assert/strict";
import { test } from "node:test";
import { ${NAMES} } from "./p.js";
test("not awaited", () => { assert.rejects(refuse()); });
test("nested", async () => { await test("inner", () => assert.equal(double(3), 6)); });
test("plan", (t) => { t.plan(2); each([1, 2], (n) => t.assert.ok(n)); });
test("plan of subtests", async (t) => { t.plan(1); await t.test("inner", () => {}); });
test("own timeout", { timeout: 1200 }, async () => { await quick(1); });
test("timeout of a subtest", async (t) => { await t.test("inner", { timeout: 1200 }, () => quick(1)); });
test("skip in a subtest", async (t) => { await t.test("inner", (own) => own.skip()); assert.equal(double(3), 6); });`,
  },
};

describe.each(Object.entries(RUNNERS))("beside %s", (_name, { command, failedIn, suite, isCommonJs }) => {
  const grade = useAssignment(
    { kind: "tests", tests: "p.test.ts" },
    { "reference/p.ts": program(0, "export"), "p.test.ts": suite },
    { mends: 0 },
  );

  test.each([
    ["right", 0],
    ["wrong", 1],
  ])("the same tests fail for a %s program", async (_kind, place) => {
    const cwd = folder({
      "package.json": JSON.stringify({ type: isCommonJs ? "commonjs" : "module" }),
      "p.js": program(place, isCommonJs ? "module.exports =" : "export"),
      "p.test.js": suite,
    });
    symlinkSync(inTool(), join(cwd, "node_modules"), "junction");
    const real = failedIn(await execa(process.execPath, command, { cwd, reject: false }));
    const { cases } = await grade(program(place, "export"));
    const ours = cases.map(({ name, verdict }) => [name.split(" > ").at(-1), verdict !== "pass"]);
    expect(Object.fromEntries(ours)).toEqual(real);
    expect(Object.values(real).includes(true)).toBe(place === 1);
  });
});
