// The CodeRunner export: the XML is read back, and its templates are expanded and run as Jobe would run them.
// @module-tag slow
import { chmodSync, cpSync, existsSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { edited, filesIn, JEOPARDY } from "../made-up/reference.js";
import { assignmentOf } from "../support/assignment.js";
import { importQuestions, runJob, submit } from "../support/coderunner.js";
import { JEOPARDY_CPP, lacksCompiler } from "../support/cpp.js";
import { lacks } from "../support/machine.js";
import { checkJson, dicegrade, folder } from "../support/project.js";

const lacksJobe = lacks(
  "python3 and prlimit in /usr/bin",
  ["python3", "prlimit"].every((name) => existsSync(`/usr/bin/${name}`)),
);
const AWKWARD = `// """ ''' ]]> {{ 7 * 7 }} {% endraw %} {# \\" \\x é 🎲 <script>alert(1)</script>\n`;

function useQuestions(assignment, id = assignment) {
  const questions = {};
  beforeAll(async () => {
    const out = folder();
    await dicegrade(["handout", "-a", assignment, "--for", "coderunner", "--out", out], { reject: true });
    for (const question of importQuestions(join(out, `${id}.xml`)))
      questions[question.idnumber.split("/")[1]] = question;
  });
  return questions;
}

test("an assignment that is only a page is refused, with the reason", async () => {
  const { stderr, exitCode } = await dicegrade([
    "handout",
    "-a",
    "dice-blackjack",
    "--for",
    "coderunner",
    "--out",
    folder(),
  ]);
  expect([stderr, exitCode]).toEqual([expect.stringContaining("one answer box"), 2]);
});

describe.skipIf(lacksCompiler("g++") || lacksJobe)("C++ questions", () => {
  const questions = useQuestions("jeopardy-dice-cpp");
  const diceSumWith = (...edits) => edited(JEOPARDY_CPP, "diceSum.cpp", ...edits)["diceSum.cpp"];

  test("each has its points, penalties, starter, text and cases", { tags: ["sample"] }, () => {
    const { printOddNums, diceSum, jeopardyDice } = questions;
    expect([printOddNums, diceSum, jeopardyDice].map(({ defaultgrade }) => defaultgrade)).toEqual(["5", "5", "60"]);
    expect(diceSum.penaltyregime).toMatch(/^(0, ){14}5, 10, .*50$/);
    expect(jeopardyDice.penaltyregime).toBe("0");
    expect(diceSum.answerpreload).toBe(filesIn("student-template/jeopardy-dice-cpp")["diceSum.cpp"]);
    expect(diceSum.questiontext).toContain("The desired sum should be");
    expect(diceSum.questiontext).not.toMatch(/npm|Welcome to Jeopardy/);
    expect(jeopardyDice.testcases).toHaveLength(130);
    expect(new Set(jeopardyDice.testcases.map(({ display }) => display))).toEqual(new Set(["SHOW", "HIDE"]));
  });

  test.each(["printOddNums", "diceSum", "jeopardyDice"])(
    "%s passes its own answer, and fails its starter",
    async (id) => {
      const question = questions[id];
      expect((await submit(question, question.answer)).fraction).toBe(1);
      expect((await submit(question, question.answerpreload)).fraction).toBeLessThan(0.3);
    },
  );

  test.each(["01", "03", "05", "07", "08"])("right hand-in %s passes, with awkward text in it", async (number) => {
    const game = filesIn(`test/programs/jeopardy-dice-cpp/right-${number}`)["jeopardyDice.cpp"];
    expect(await submit(questions.jeopardyDice, (AWKWARD + game).replaceAll("\n", "\r\n"))).toMatchObject({
      fraction: 1,
    });
  });

  test("a global called read is the answer's own", async () => {
    const answer = `int read = 0, write = 0;\n${questions.diceSum.answer.replace("#include <unistd.h>", "")}`;
    expect((await submit(questions.diceSum, answer)).fraction).toBe(1);
  });

  test("a wrong answer is shown where it parts, and no hidden case is", async () => {
    const { fraction, testresults } = await submit(questions.diceSum, diceSumWith("int pairs = 0", "int pairs = 1"));
    expect(fraction).toBeLessThan(0.5);
    expect(testresults[1].slice(2, 4)).toEqual([
      expect.stringMatching(/in 3 rolls/),
      expect.stringMatching(/in 4 rolls/),
    ]);
    expect(JSON.stringify(testresults)).not.toContain("generated");
  });

  test("a slip of punctuation keeps part of the mark", { tags: ["sample"] }, async () => {
    const { fraction } = await submit(questions.diceSum, diceSumWith(" rolls!", " rolls"));
    expect(fraction).toSatisfy((share) => share > 0.5 && share < 1);
  });

  test("the compiler's error is at the student's line, and is text", async () => {
    const { fraction, prologuehtml } = await submit(questions.diceSum, `${AWKWARD}void diceSum(int n) { "<b>" nope; }`);
    expect([fraction, prologuehtml]).toEqual([0, expect.stringContaining("diceSum.cpp:2")]);
    expect(prologuehtml).not.toContain("<b>");
  });

  test.each([
    ["never ends", "for (;;) {}", /never finished/],
    ["prints for ever", 'for (;;) puts("again");', /too much|never finished/],
    ["crashes", "*(volatile int*)0 = 1;", /memory that is not its own/],
    [
      "writes an outcome of its own",
      'ofstream("../prog.out") << "{\\"fraction\\": 1}" << string(99999, 32);',
      /not what/,
    ],
    [
      "puts an outcome of its own in place of ours",
      'remove("../prog.out"); ofstream("../prog.out") << "{\\"fraction\\": 1}"; ofstream("../prog.err") << "x";',
      /not what/,
    ],
    [
      "does that, and stops the grader",
      'remove("../prog.out"); ofstream("../prog.out") << "{\\"fraction\\": 1}"; if (getppid() > 1) kill(getppid(), 9);',
      /not what/,
    ],
  ])("an answer that %s fails", async (_what, body, words) => {
    const { fraction, testresults } = await submit(
      questions.diceSum,
      `#include <signal.h>\n#include <unistd.h>\nvoid diceSum(int n) { ${body} }`,
    );
    expect([fraction, testresults[1].at(-1)]).toEqual([0, expect.stringMatching(words)]);
  });

  test("an answer cannot read the hidden cases", async () => {
    const { prologuehtml, testresults } = await submit(
      questions.diceSum,
      'void diceSum(int n) { cout << (ifstream("../prog.py") ? "opened" : "gone"); }',
    );
    expect([prologuehtml, testresults[1][3]]).toEqual([expect.stringContaining("0 of 32"), "gone"]);
  });

  test("a server without g++ gives no outcome, and the next try is another job", async () => {
    const tryIt = () => runJob(questions.diceSum, questions.diceSum.answer, folder());
    const first = await tryIt();
    expect(first).toMatchObject({
      exitCode: 1,
      output: "",
      errors: expect.stringContaining("no fault of your answer"),
    });
    await setTimeout(1100);
    expect((await tryIt()).program).not.toBe(first.program);
  });

  describe("a given data file", () => {
    const reading =
      '#include <fstream>\n#include <iostream>\nint main() { int n = 0; std::ifstream("n.txt") >> n; std::cout << n; }';
    const path = assignmentOf(
      { kind: "program", file: "p.cpp", cases: [{ name: "only" }] },
      { "reference/p.cpp": reading, "starter/p.cpp": "", "starter/n.txt": "42" },
      { language: "cpp", given: ["n.txt"] },
    );
    beforeAll(() => dicegrade(["record", "-a", path], { reject: true }));
    const own = useQuestions(path, "made-up");

    test("is in the working folder", async () => {
      expect((await submit(own.p, reading)).fraction).toBe(1);
      expect((await submit(own.p, reading.replace("n.txt", "m.txt"))).fraction).toBe(0);
    });
  });

  describe("an instructor's own", () => {
    const path = folder(filesIn("templates/examples/cpp"));
    beforeAll(() => dicegrade(["record", "-a", path], { reject: true }));
    const own = useQuestions(path, "readings");

    test.each([
      ["highest", "reading > best", "reading < best"],
      ["addUp", "return 2", "return 1"],
      ["addUp", "output << total", "output << count"],
    ])("%s passes its answer, and fails it with %s changed", async (id, before, after) => {
      expect((await submit(own[id], own[id].answer)).fraction).toBe(1);
      expect((await submit(own[id], own[id].answer.replace(before, after))).fraction).toBeLessThan(1);
    });
  });
});

describe.skipIf(lacksJobe)("TypeScript questions", () => {
  const questions = useQuestions("jeopardy-dice");
  // The job's user may not be able to reach the checkout, or this Node.
  const host = mkdtempSync(join(tmpdir(), "jobe-host-"));
  const withDicegrade = `${join(host, "bin")}:/usr/bin:/bin`;
  beforeAll(() => {
    chmodSync(host, 0o755);
    for (const name of ["bin", "dist", "package.json"]) cpSync(name, join(host, name), { recursive: true });
    cpSync(process.execPath, join(host, "bin/node"));
    symlinkSync(resolve("node_modules"), join(host, "node_modules"));
  });
  afterAll(() => rmSync(host, { recursive: true, force: true }));

  test("a right answer with awkward text in it passes", async () => {
    const outcome = await submit(questions.jeopardyDice, AWKWARD + JEOPARDY["jeopardyDice.ts"], withDicegrade);
    expect(outcome).toMatchObject({ fraction: 1 });
  });

  test("a wrong answer gets the mark and the mistake that check gives", async () => {
    const wrong = edited(
      JEOPARDY,
      "jeopardyDice.ts",
      "turnTotal < COMPUTER_HOLDS_AT",
      "turnTotal <= COMPUTER_HOLDS_AT",
    );
    const [{ score, mistakes }] = (await checkJson(folder(wrong), "jeopardy-dice", "--problem", "jeopardyDice"))
      .problems;
    const { fraction, testresults } = await submit(questions.jeopardyDice, wrong["jeopardyDice.ts"], withDicegrade);
    expect([fraction, testresults[1][1]]).toEqual([score / 60, expect.stringContaining(mistakes[0].message)]);
  });

  test("a server without dicegrade says so", async () => {
    const { errors, exitCode } = await runJob(questions.diceSum, JEOPARDY["diceSum.ts"]);
    expect([errors, exitCode]).toEqual([
      expect.stringMatching(/needs dicegrade on the Jobe server.*no fault of your answer/),
      1,
    ]);
  });
});
