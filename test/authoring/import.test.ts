// `import` makes a working assignment from another system's tests. The sources here are made up.
// @module-tag slow
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { lacksCompiler } from "../support/cpp.js";
import { lacksBubblewrap } from "../support/machine.js";
import { checkJson, dicegrade, file, folder, zip } from "../support/project.js";

const ADDS = `const [a, b] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);
console.log("Sum: " + (a + b));
`;

async function imported(source, ...more) {
  const out = join(folder(), "made");
  const ran = await dicegrade(["import", source, "--out", out, ...more]);
  const path = join(out, "assignment.yaml");
  const scoreOf = async (files) => (await checkJson(folder(files), out)).score;
  return { ...ran, out, scoreOf, manifest: existsSync(path) ? parse(readFileSync(path, "utf8")) : undefined };
}

describe("input and output files", async () => {
  const named = (input, output) => ({
    [input(1)]: "1\n2\n",
    [output(1)]: "Sum: 3\n",
    [input(2)]: "2 2",
    [output(2)]: "Sum: 4",
  });
  const PLAIN = named(
    (n) => `${n}.in`,
    (n) => `${n}.out`,
  );
  const savedAs = (save) =>
    Object.fromEntries(Object.entries(PLAIN).map(([name, text]) => [name.toUpperCase(), save(text)]));

  test("need no reference, and what is left over is named", { tags: ["sample"] }, async () => {
    const { stdout, scoreOf } = await imported(folder({ ...PLAIN, "3.in": "5 5" }), "--file", "add.js");
    expect(stdout).toContain("3.in: no file has its output");
    const byLines = 'const a = +prompt(""), b = prompt("");';
    expect([await scoreOf({ "add.js": ADDS }), await scoreOf({ "add.js": ADDS.replace("a + b", "a * b") })]).toEqual([
      2, 1,
    ]);
    expect(await scoreOf({ "add.js": `${byLines} console.log("sum:", a + +b);` })).toBe(0);
  });

  test.each([
    [
      "1.ans",
      folder(
        named(
          (n) => `${n}.in`,
          (n) => `${n}.ans`,
        ),
      ),
    ],
    [
      "input_1.txt",
      folder(
        named(
          (n) => `input_${n}.txt`,
          (n) => `output_${n}.txt`,
        ),
      ),
    ],
    [
      "in/ and out/",
      folder(
        named(
          (n) => `in/${n}.txt`,
          (n) => `out/${n}.txt`,
        ),
      ),
    ],
    ["UTF-16 with CRLF", folder(savedAs((text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le")))],
    [
      "a Mac's zip",
      file(
        "tests.zip",
        await zip({ ...savedAs((text) => `\ufeff${text}`), "__MACOSX/._1.IN": "\0", ".DS_Store": "\0" }),
      ),
    ],
  ])("as %s give the same cases", async (_name, source) => {
    const { manifest } = await imported(source, "--file", "add.js");
    expect(manifest.problems[0].cases).toMatchObject([
      { name: "1", typed: ["1", "2"], expected: "Sum: 3\n" },
      { name: "2", typed: { path: "cases/add/2.in" }, expected: "Sum: 4" },
    ]);
  });

  test("a solution is proved, and can then be audited", async () => {
    const { stdout, out } = await imported(folder(PLAIN), "--solution", file("add.js", ADDS));
    expect(stdout).toContain("The solution passes");
    expect((await dicegrade(["verify", "-a", out])).exitCode).toBe(0);
    expect((await dicegrade(["audit", "-a", out])).stdout).toContain("No gap was found");
    const wrong = await imported(folder(PLAIN), "--solution", file("add.js", ADDS.replace("a + b", "a * b")));
    expect([wrong.exitCode, existsSync(join(wrong.out, "reference"))]).toEqual([1, false]);
  });

  test.for([
    ["count.js", 'console.log(require("fs").readFileSync(0).length);'],
    ["count.cpp", '#include <cstdio>\nint main() { int n = 0; while (getchar() != EOF) n++; printf("%d", n); }'],
  ])("reach %s byte for byte, in the kit too", async ([name, source], { skip }) => {
    skip(name.endsWith(".cpp") && (lacksCompiler("g++") || lacksBubblewrap()));
    const tests = folder({ "1.in": "ab\ncd", "1.out": "5", "2.in": "ab\ncd\n", "2.out": "6" });
    const { out, scoreOf } = await imported(tests, "--file", name);
    const kit = join(folder(), "kit");
    await dicegrade(["handout", "-a", out, "--out", kit], { reject: true });
    const inKit = await checkJson(folder({ [name]: source }), join(kit, ".dicegrade/assignment"));
    expect([await scoreOf({ [name]: source }), inKit.score]).toEqual([2, 2]);
  });

  test("a folder that holds something is never written to", async () => {
    const out = folder({ "notes.txt": "mine" });
    expect((await dicegrade(["import", folder(PLAIN), "--out", out, "--file", "add.js"])).exitCode).toBe(2);
    expect(existsSync(join(out, "assignment.yaml"))).toBe(false);
  });
});

describe("GitHub Classroom", () => {
  test("autograding.json keeps points and comparisons, and none of its commands is run", async () => {
    const witness = join(folder(), "ran");
    const tests = [
      { name: "exact", run: "node add.js", input: "1 2", output: "Sum: 3", comparison: "exact", points: 4 },
      { name: "included", run: "node add.js", input: "2 3", output: "5", comparison: "included", points: 2 },
      { name: "regex", run: "node add.js", input: "4 4", output: "^\\w+: 8", comparison: "regex", points: 1 },
      { name: "by script", setup: `touch ${witness}`, run: `touch ${witness}`, points: 3 },
    ];
    const { stdout, scoreOf } = await imported(
      folder({ ".github/classroom/autograding.json": JSON.stringify({ tests }) }),
    );
    expect([stdout, existsSync(witness)]).toEqual([expect.stringContaining('"by script" (3 points)'), false]);
    const saying = (words) => scoreOf({ "add.js": ADDS.replace("Sum: ", words) });
    expect([await saying("Sum: "), await saying("Total: "), await saying("= ")]).toEqual([7, 3, 2]);
  });

  test("a workflow keeps an output as it is written", async () => {
    const workflow = `jobs:
  grade:
    steps:
      - uses: classroom-resources/autograding-io-grader@v1
        with: { test-name: price, command: node price.js, input: 3, expected-output: 7.50, comparison-method: exact, max-score: 5 }
`;
    const { scoreOf } = await imported(folder({ ".github/workflows/classroom.yml": workflow }));
    const printing = (text) => scoreOf({ "price.js": `console.log("${text}");` });
    expect([await printing("7.50"), await printing("7.5")]).toEqual([5, 0]);
  });
});

describe("a CodeRunner bank", () => {
  const testOf = (code, expected, mark, display = "SHOW") =>
    `<testcase testtype="0" mark="${mark}"><testcode><text><![CDATA[${code}]]></text></testcode>
     <expected><text>${expected}</text></expected><display><text>${display}</text></display></testcase>`;
  const question = (name, type, answer, tests) =>
    `<question type="coderunner"><name><text>${name}</text></name><coderunnertype>${type}</coderunnertype>
     <defaultgrade>8</defaultgrade><allornothing>0</allornothing><penaltyregime>0, 10, ...</penaltyregime>
     <answer><![CDATA[${answer}]]></answer><testcases>${tests.join("")}</testcases></question>`;
  const bankOf = (type, answer, show) => {
    const tests = [testOf(show("square(2)"), "4", 1), testOf(show("square(-3)"), "9", 3, "HIDE")];
    return file(
      "bank.xml",
      `<quiz>${question("square", type, answer, tests)}${question("Snake", "python3", "", tests)}</quiz>`,
    );
  };

  test.for([
    ["nodejs", "square.js", "function square(n) { return n * n; }", (call) => `console.log(${call});`],
    ["cpp_function", "square.cpp", "int square(int n) { return n * n; }", (call) => `cout << ${call} << endl;`],
  ])(
    "brings a %s question, with its marks, hidden tests and penalties",
    async ([type, name, answer, show], { skip }) => {
      skip(type !== "nodejs" && (lacksCompiler("g++") || lacksBubblewrap()));
      const { stdout, manifest, scoreOf } = await imported(bankOf(type, answer, show));
      expect(stdout).toMatch(/The solution passes.*"Snake": its type is python3/s);
      expect(manifest.problems).toMatchObject([
        { points: 8, attempts: "0, 10, ...", cases: [{}, { hidden: true, weight: 3 }] },
      ]);
      expect(await scoreOf({ [name]: answer.replace("n * n", "n + n") })).toBe(2);
    },
  );

  test("that is broken is refused with its line", async () => {
    const { stderr, exitCode } = await imported(file("bank.xml", "<quiz>\n<question>\n</quiz>"));
    expect([stderr, exitCode]).toEqual([expect.stringContaining("bank.xml:3"), 2]);
  });
});

test.skipIf(lacksBubblewrap())("a solved project gives its tests, and its solution is not handed out", async () => {
  const solution = "exports.add = (a, b) => a + b;\n";
  const tests = `const { test } = require("node:test");
const { equal } = require("node:assert");
const { add } = require("../src/add.js");
test("small", () => equal(add(2, 2), 4));
test("large", () => equal(add(20, 30), 50));
`;
  const project = {
    "package.json": '{ "scripts": { "test": "node --test" } }',
    "src/add.js": solution,
    "test/add.test.js": tests,
  };
  const { out, scoreOf } = await imported(folder(project));
  expect(readFileSync(join(out, "starter/src/add.js"), "utf8")).not.toContain("a + b");
  expect(await scoreOf({ "src/add.js": solution.replace("+", "*") })).toBe(1);
});
