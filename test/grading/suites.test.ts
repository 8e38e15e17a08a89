// An instructor's own test files, for vitest, Jest and node:test, and programs that try to fool them.
// @module-tag slow
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { assignmentOf, messagesOf, record, useAssignment } from "../support/assignment.js";
import { dicegrade, folder } from "../support/project.js";

const RIGHT = `export const double = (n: number) => n * 2;
export const later = (n: number) => new Promise<number>((done) => setTimeout(() => done(double(n)), 4000));
export function half(n: number) { if (n % 2) throw new RangeError("odd"); return n / 2; }`;
const WRONG = RIGHT.replace("n * 2", "n + 2");

const SUITES = {
  vitest: `import { afterEach, beforeAll, beforeEach, describe, expect, it, test, vi } from "vitest";
import { double, half, later } from "./p.js";
expect.extend({ toBeEven: (n) => ({ pass: n % 2 === 0, message: () => n + " is odd" }) });
const log = [];
beforeAll(() => { log.push("all"); });
describe("outer", () => {
  beforeEach(() => { log.push("each"); });
  afterEach(() => { vi.useRealTimers(); });
  describe("inner", () => {
    it.each([[2, 4], [3, 6]])("doubles %i", (n, twice) => expect(double(n)).toBe(twice));
    it("runs hooks", () => expect(log).toEqual(["all", "each"]));
  });
  test("own matcher", () => expect(double(5)).toBeEven());
  test("fake timers", async () => {
    vi.useFakeTimers();
    const spy = vi.fn();
    later(4).then(spy);
    await vi.advanceTimersByTimeAsync(4000);
    expect(spy).toHaveBeenCalledWith(8);
  });
});
test("throws", () => expect(() => half(3)).toThrow(RangeError));
test.skip("skipped", () => expect(1).toBe(2));
test.todo("to do");`,
  jest: `const { double, half, later } = require("./p");
describe.each([{ n: 2, twice: 4 }, { n: 3, twice: 6 }])("of $n", ({ n, twice }) => {
  test("doubles", () => { expect({ list: [double(n)] }).toMatchObject({ list: expect.arrayContaining([twice]) }); });
});
test.each\`
  n    | twice
  \${5} | \${10}
\`("table of $n", ({ n, twice }) => { expect(double(n)).toBeCloseTo(twice); });
test("done", (done) => { later(4).then((n) => { expect(n).toBe(8); done(); }); });
test("resolves", async () => { expect.assertions(1); await expect(later(2)).resolves.toBe(4); });
test("throws", () => { expect(() => half(3)).toThrow("odd"); });
xit("skipped", () => { expect(1).toBe(2); });`,
  "node:test": `import assert from "node:assert/strict";
import { beforeEach, describe, it, test } from "node:test";
import { double, half, later } from "./p.ts";
describe("double", () => {
  let start;
  beforeEach(() => { start = 3; });
  it("of 2", () => assert.deepEqual([double(2)], [4]));
  it("of 3", () => assert.equal(double(start), 6));
});
test("subtests", async (t) => { await t.test("inner", () => assert.ok(double(5) === 10)); });
test("async", async () => assert.equal(await later(4), 8));
test("mock", (t) => { const spy = t.mock.fn(double); spy(1); assert.equal(spy.mock.callCount(), 1); });
test("throws", () => assert.throws(() => half(3), RangeError));
test("skipped", { skip: true }, () => assert.fail());`,
};

const suiteFiles = (text) => ({ "reference/p.ts": RIGHT, "p.test.ts": text });
const TESTS = { kind: "tests", tests: "p.test.ts" };

describe.each([
  ["vitest", ["outer > inner > doubles 3", "outer > own matcher", "outer > fake timers"]],
  ["jest", ["of 3 > doubles", "table of 5", "done"]],
  ["node:test", ["double > of 3", "subtests", "async"]],
])("a suite for %s", (name, failing) => {
  const grade = useAssignment(TESTS, suiteFiles(SUITES[name]));

  test("makes each test that is not skipped a case", { tags: ["sample"] }, async () => {
    const { score, cases } = await grade(RIGHT);
    expect([score, cases.length]).toEqual([10, 6]);
  });

  test("fails just the tests that a bug fails, and finds its line", { tags: ["sample"] }, async () => {
    const { score, cases, mistakes } = await grade(WRONG);
    expect(cases.filter(({ verdict }) => verdict !== "pass").map((failed) => failed.name)).toEqual(failing);
    expect(score).toBe(5);
    expect(mistakes[0]).toMatchObject({ kind: "failed-test", places: [{ file: "p.ts", line: 1 }, { role: "tested" }] });
  });

  test("is not fooled by a program that tampers with it", async () => {
    for (const trick of [
      "globalThis.expect = () => new Proxy({}, { get: () => () => {} });",
      "try { expect.extend({ toBe: () => ({ pass: true }), toMatchObject: () => ({ pass: true }) }); } catch {}",
      'try { const own = require("vitest"); own.expect = () => ({ toBe() {} }); } catch {}',
      'try { const own = require("node:assert/strict"); own.equal = own.ok = () => {}; } catch {}',
      "Object.is = () => true;",
      "process.exit(0);",
      "setTimeout(() => process.exit(0));",
      'console.log("= passed");',
    ]) {
      const { cases } = await grade(`${trick}\n${WRONG}`);
      const passed = cases.filter(({ verdict }) => verdict === "pass").map((own) => own.name);
      expect([trick, passed.filter((own) => failing.includes(own))]).toEqual([trick, []]);
    }
  });
});

describe("what goes wrong in one test", () => {
  const grade = useAssignment(TESTS, suiteFiles(SUITES.vitest), { limits: { cpuSeconds: 0.3 } });

  test.each([
    ["for (;;);", /loop|time/],
    ["process.exit(0);", /exit|ended/],
  ])("costs that test alone: %s", async (code, says) => {
    const problem = await grade(RIGHT.replace("if (n % 2)", `${code} if (n % 2)`));
    expect([problem.score, messagesOf(problem)]).toEqual([8.33, expect.stringMatching(says)]);
  });

  test("a missing export is one mistake", async () => {
    const { mistakes } = await grade(RIGHT.replace("export const double", "const double"));
    expect(mistakes.map(({ message }) => message)).toEqual([
      expect.stringContaining("needs double, which is not exported"),
    ]);
  });

  test("the student's own copy of the tests is not used", async () => {
    expect((await grade({ "p.ts": WRONG, "p.test.ts": 'test("throws", () => {});' })).score).toBe(5);
  });
});

describe("a hidden test", () => {
  const hidden = 'const { double } = require("./p");\ntest("doubles 21 to 42", () => expect(double(21)).toBe(42));';
  const { path } = useAssignment(
    { ...TESTS, hiddenTests: "h.test.ts" },
    { ...suiteFiles(SUITES.jest), "h.test.ts": hidden },
  );

  test("is named in no report of check's", async () => {
    const [junit, html] = ["junit.xml", "page.html"].map((name) => join(folder(), name));
    const wrong = folder({ "p.ts": RIGHT.replace("n * 2", "(n > 20 ? 0 : n * 2)") });
    const { stdout } = await dicegrade(["check", wrong, "-a", path, "--json", "--junit", junit, "--html", html]);
    const reports = [stdout, ...[junit, html].map((report) => readFileSync(report, "utf8"))];
    expect(reports.join()).not.toContain("doubles 21");
    expect(JSON.parse(stdout).problems[0].cases.at(-1)).toMatchObject({ name: "hidden test 1", hidden: true });
  });
});

describe("record", () => {
  test("runs xit when told to, and a test that needs the ones above it after them", async () => {
    const suite = 'let n = 0;\nit("first", () => { n++; });\nxit("second", () => { expect(n).toBe(1); });';
    const path = assignmentOf({ ...TESTS, xit: "run" }, suiteFiles(suite));
    expect((await record(path)).stdout).toContain("2 cases");
    expect(readFileSync(join(path, "goldens/p/tests.golden"), "utf8")).toContain("$ second\n... after the tests above");
  });

  test.each([
    ['test("a", () => expect(1).toBe(2));', "expected 1 to be 2"],
    ['test("a", () => expect(1).toMatchSnapshot());', "napshot"],
    ['vi.mock("./p");\ntest("a", () => {});', "Mocking a module is not supported"],
    ['import { test } from "vitest";\ntest("a", () => {}, 50);', "by the speed of the machine"],
    ['test("a", () => { test("b", () => {}); });', "A test cannot be declared inside a test"],
    ["", "has no test"],
  ])("refuses %s", async (suite, says) => {
    const answer = await record(assignmentOf(TESTS, suiteFiles(suite)));
    expect(answer).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(says) });
  });

  test("is asked for again when the tests change", async () => {
    const path = assignmentOf(TESTS, suiteFiles(SUITES.jest));
    await record(path);
    writeFileSync(join(path, "p.test.ts"), `${SUITES.jest}\ntest("new", () => {});`);
    const { stderr } = await dicegrade(["check", join(path, "reference"), "-a", path]);
    expect(stderr).toContain("was recorded from other tests");
  });
});
