// With `runner`, the project's own vitest, Jest or node --test runs the tests, and a student cannot steer it.
// @module-tag slow
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { writeFileSet } from "../../harness/assignment/file-set.js";
import { assignmentOf, messagesOf, record, useAssignment } from "../support/assignment.js";
import { rowsOf } from "../support/class.js";
import { moodleDownload, openStudent, startDesk, textOf, useBrowser } from "../support/desk.js";
import { lacksBubblewrap, lacksChromium } from "../support/machine.js";
import { checkJson, dicegrade, folder, PLAIN_ENV } from "../support/project.js";

const CODE = "function double(n) {\n  return n * 2;\n}\nfunction half(n) {\n  return n / 2;\n}\n";
const CHECKS = `test("doubles", () => same(double(4), 8));
test("doubles again", () => same(double(5), 10));
test("halves", () => same(half(6), 3));
test("halves again", () => same(half(2), 1));
`;
const BY_EXPECT = "const same = (got, due) => expect(got).toBe(due);\n";
const AS_MODULE = { exports: "export { double, half };\n", imports: 'import { double, half } from "./p.js";\n' };

const RUNNERS = {
  vitest: {
    ...AS_MODULE,
    settings: { type: "module", devDependencies: { vitest: "^4.1.0" } },
    head: `import { expect, test } from "vitest";\n${BY_EXPECT}`,
    load: (name, from) => `import * as ${name} from "${from}";\n`,
    disarm: 'import { expect } from "vitest";\nexpect.extend({ toBe: () => ({ pass: true, message: () => "" }) });\n',
  },
  jest: {
    exports: "module.exports = { double, half };\n",
    imports: 'const { double, half } = require("./p.js");\n',
    settings: { devDependencies: { jest: "^29.7.0" } },
    head: BY_EXPECT,
    load: (name, from) => `const ${name} = require("${from}");\n`,
    disarm: "expect.extend({ toBe: () => ({ pass: true }) });\n",
  },
  node: {
    ...AS_MODULE,
    settings: { type: "module" },
    head: 'import assert from "node:assert";\nimport test from "node:test";\nconst same = (a, b) => assert.equal(a, b);\n',
    load: (name, from) => `import * as ${name} from "${from}";\n`,
    disarm: 'import assert from "node:assert";\nassert.equal = () => {};\n',
  },
};

function useProject(runner, { checks = CHECKS, files = {} } = {}) {
  const { exports, imports, settings, head } = RUNNERS[runner];
  return useAssignment(
    { kind: "tests", file: "p.js", runner, tests: "starter/p.test.js" },
    {
      "starter/package.json": JSON.stringify({
        name: "sums",
        scripts: { test: "own tests", hello: "echo hi" },
        ...settings,
      }),
      "starter/p.js": `function double() {}\nfunction half() {}\n${exports}`,
      "starter/p.test.js": imports + head + checks,
      "reference/p.js": CODE + exports,
      ...files,
    },
    { marking: "by-case" },
  );
}

const isSkipped = lacksBubblewrap();

describe.skipIf(isSkipped).each(Object.keys(RUNNERS))("under %s", (runner) => {
  const { exports, load, disarm, head } = RUNNERS[runner];
  const grade = useProject(runner);
  const WRONG = CODE.replace("n * 2", "n + 2") + exports;
  const doubling = (code, top = "") => top + CODE.replace("return n * 2;", code) + exports;

  test("each test is a case, with its difference and the student's line", {
    tags: runner === "node" ? ["sample"] : [],
  }, async () => {
    expect((await grade(CODE + exports)).score).toBe(10);
    const { score, cases, failure } = await grade(WRONG);
    expect([score, cases.map(({ verdict }) => verdict === "pass")]).toEqual([5, [false, false, true, true]]);
    expect(JSON.stringify([failure.expected, failure.actual])).toMatch(/8.*6/);
    expect(failure.places).toContainEqual(expect.objectContaining({ file: "p.js", line: 1 }));
    expect((await grade(doubling("return n.no.such;"))).failure.places[0]).toMatchObject({ file: "p.js", line: 2 });
  });

  test("edited tests, settings and package.json gain nothing", async () => {
    const config = "export default { test: { testNamePattern: 'halves' }, testNamePattern: 'halves' };";
    const { score } = await grade({
      "p.js": WRONG,
      "p.test.js": head + CHECKS.replace(/same\(.*\);/g, "{});"),
      "vitest.config.js": config,
      "jest.config.mjs": config,
      "package.json": JSON.stringify({ scripts: { test: "true" }, jest: { testNamePattern: "halves" } }),
    });
    expect(score).toBe(5);
  });

  test("an early exit, a made-up report and disarmed assertions gain nothing", async () => {
    const forged = ["doubles", "doubles again"].map((name) => ({
      type: "test",
      file: "p.test.js",
      titles: [name],
      status: "passed",
    }));
    const lines = [...forged, { type: "done" }].map(
      (line) => `fs.writeSync(1, ${JSON.stringify(`${JSON.stringify(line)}\nok 1\n`)});`,
    );
    expect((await grade(`${load("fs", "node:fs")}${lines.join("")}${WRONG}`)).score).toBe(5);
    expect((await grade(`process.exit(0);${WRONG}`)).score).toBe(0);
    expect((await grade(doubling("process.exit(0);"))).score).toBe(5);
    const disarmed = await grade(disarm + WRONG);
    expect([disarmed.score, messagesOf(disarmed)]).toEqual([0, expect.stringContaining("own assertions")]);
  });

  test("an import that the starter does not provide is named", async () => {
    const { failure } = await grade(load("pad", "left-pad") + CODE + exports);
    expect(failure).toMatchObject({
      message: expect.stringContaining('"left-pad" cannot be imported'),
      places: [{ line: 1 }],
    });
  });

  test("the program sees none of the machine", async () => {
    const outside = folder({ secret: "8" });
    const reading = `fs.writeFileSync("${outside}/mark", ""); return Number(fs.readFileSync("${outside}/secret"));`;
    expect((await grade(doubling(reading, load("fs", "node:fs")))).score).toBe(5);
    expect(existsSync(join(outside, "mark"))).toBe(false);
  });

  const SPAWNING =
    'for (let made = 0; made < 60; made++) child.spawn(process.execPath, ["-e", "setTimeout(() => {}, 9e4)"]);';
  const LIMITS = [
    ["CPU", "for (;;);", "timeout"],
    ["memory", "for (const all = []; ; ) all.push(Buffer.alloc(1e8, 1));", "limit|crash"],
    ["output", 'for (;;) try { fs.writeSync(1, "x".repeat(9999)); } catch {}', "limit"],
    ["processes", `${SPAWNING} for (;;);`, "limit|crash"],
  ];
  // The limits are kept from outside, in the same way for every runner.
  test.each(runner === "node" ? LIMITS : LIMITS.slice(0, 1))(
    "the limit on %s costs one test",
    async (_limit, code, verdict) => {
      const top = load("fs", "node:fs") + load("child", "node:child_process");
      const { score, cases } = await grade(doubling(`if (n === 5) { ${code} } return n * 2;`, top));
      expect([score, cases[1].verdict]).toEqual([7.5, expect.stringMatching(verdict)]);
    },
  );
});

describe.skipIf(isSkipped)("a project with a mock and a snapshot", () => {
  const checks = `jest.mock("./rate.js", () => ({ rate: () => 2 }));
test("mocked", () => same(double(4), 8));
test("snapshot", () => expect({ half: half(6) }).toMatchSnapshot());
`;
  const solution = `const { rate } = require("./rate.js");\n${CODE.replace("* 2", "* rate()")}${RUNNERS.jest.exports}`;
  const snapshot = (value) =>
    `// Jest Snapshot v1, https://goo.gl/fbAQLP\n\nexports[\`snapshot 1\`] = \`\n{\n  "half": ${value},\n}\n\`;\n`;
  const rate = "exports.rate = () => 99;";
  const files = {
    "starter/__snapshots__/p.test.js.snap": snapshot(3),
    "starter/rate.js": rate,
    "reference/rate.js": rate,
    "reference/p.js": solution,
  };
  const grade = useProject("jest", { checks, files });
  const wrong = solution.replace("n / 2", "n / 3");
  const open = useBrowser();

  test("holds a student to the instructor's snapshot", async () => {
    expect((await grade(solution)).score).toBe(10);
    expect((await grade({ "p.js": wrong, "__snapshots__/p.test.js.snap": snapshot(2) })).score).toBe(5);
  });

  test("its kit keeps the project's own scripts and packages, and gives the same mark", async () => {
    const kit = join(folder(), "kit");
    await dicegrade(["handout", "-a", grade.path, "--out", kit], { reject: true });
    expect(JSON.parse(readFileSync(join(kit, "package.json"), "utf8"))).toMatchObject({
      name: "sums",
      scripts: { "test:own": "own tests", hello: "echo hi" },
      devDependencies: { jest: "^29.7.0" },
    });
    const npm = (...args) => execa("npm", args, { cwd: kit, reject: false, env: PLAIN_ENV });
    expect((await npm("install", "--prefer-offline")).exitCode).toBe(0);
    writeFileSet(kit, new Map([["p.js", wrong]]));
    expect(JSON.parse((await npm("test", "--silent", "--", "--json")).stdout).score).toBe(5);
  });

  test("works on Gradescope", async () => {
    const [built, root] = [
      folder(),
      folder({
        "submission/p.js": wrong,
        "submission_metadata.json": JSON.stringify({
          created_at: "2027-03-03T09:05:41Z",
          assignment: {},
          users: [{}],
          previous_submissions: [],
        }),
      }),
    ];
    await dicegrade(["handout", "-a", grade.path, "--out", built, "--for", "gradescope"], { reject: true });
    await execa("unzip", ["-q", join(built, "autograder.zip"), "-d", join(root, "source")]);
    await execa("bash", [join(root, "source", "setup.sh")], { env: { npm_config_prefer_offline: "true" } });
    await execa("cp", [join(root, "source", "run_autograder"), root]);
    await execa("bash", ["./run_autograder"], { cwd: root });
    expect(JSON.parse(readFileSync(join(root, "results", "results.json"), "utf8")).score).toBe(5);
  });

  test.skipIf(lacksChromium())("a class is graded, and the desk shows the failing test", async () => {
    const out = folder();
    const download = moodleDownload({ "Ada Byron_1": { "p.js": solution }, "Bo Chen_2": { "p.js": wrong } });
    await dicegrade(["grade", download, "-a", grade.path, "--out", out], { reject: true });
    expect(Object.values(rowsOf(out)).map(({ total }) => total)).toEqual(["10", "5"]);
    const page = await open((await startDesk(out, "kim")).link);
    await openStudent(page, "Bo Chen");
    await textOf(page.locator("main")).toContain('{ "half": 2 }');
  });

  test("without bubblewrap, only a disposable machine grades a class", async () => {
    const args = ["grade", moodleDownload({ "Bo Chen_2": { "p.js": wrong } }), "-a", grade.path, "--isolation", "node"];
    expect(await dicegrade([...args, "--out", folder()])).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("--disposable"),
    });
    const out = folder();
    await dicegrade([...args, "--out", out, "--disposable"], { reject: true });
    expect(rowsOf(out)[2].total).toBe("5");
  });

  test("without `runner`, record says to add it", async () => {
    const plain = assignmentOf(
      { kind: "tests", file: "p.js", tests: "p.test.js" },
      { ...files, "starter/p.js": "", "p.test.js": RUNNERS.jest.imports + BY_EXPECT + checks },
    );
    expect(await record(plain)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("runner:") });
  });
});

test.skipIf(isSkipped)("students' own tests are run against each bug", async () => {
  const { exports, imports, head, settings } = RUNNERS.node;
  const path = assignmentOf(
    {
      kind: "student-tests",
      file: "p.test.js",
      runner: "node",
      subject: "p.js",
      bugs: ["bugs/doubles.js", "bugs/halves.js"],
    },
    {
      "starter/package.json": JSON.stringify(settings),
      "starter/p.test.js": imports + head,
      "reference/p.test.js": imports + head + CHECKS,
      "p.js": CODE + exports,
      "bugs/doubles.js": CODE.replace("*", "+") + exports,
      "bugs/halves.js": CODE.replace("/", "-") + exports,
    },
  );
  expect(await record(path)).toMatchObject({ exitCode: 0, stderr: "" });
  expect((await checkJson(folder({ "p.test.js": imports + head + CHECKS.split("\n")[0] }), path)).score).toBe(5);
});
