// What is done for speed must not change a result.
// @module-tag slow
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { execa } from "execa";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { withGrader } from "../../harness/grading/open-grader.js";
import { submissionOf } from "../../harness/submission/submission.js";
import { BLACKJACK, edited, JEOPARDY } from "../made-up/reference.js";
import { messagesOf, useAssignment } from "../support/assignment.js";
import { dicegrade, folder, useGrader } from "../support/project.js";

describe("a page", () => {
  const grade = useGrader("dice-blackjack");
  const STAY = "function playerStays(): void {";

  test.each([
    ["is right", BLACKJACK],
    ["has a bug", edited(BLACKJACK, "blackjack.ts", "< COMPUTER_STAYS_AT", "<= COMPUTER_STAYS_AT")],
    ["sometimes never ends", edited(BLACKJACK, "blackjack.ts", STAY, `${STAY}\n  while (playerTotal === 21) {}`)],
  ])("that %s gets the same result from two processes as from one", async (_name, files) => {
    const selection = { problem: "blackjack" };
    const shared = await withGrader({ assignment: "dice-blackjack", ...selection }, (grader) => {
      grader.hasIdleCore = true;
      grader.prepare(2);
      return grader.grade(submissionOf(Object.entries(files)), selection);
    });
    expect(shared).toEqual(await grade(files, selection));
  });

  test.each([
    ["finds the first of two elements with one id", "document.querySelector('#winner') === twin"],
    ["has each class of element", "document.createElement('video') instanceof HTMLMediaElement"],
    ["has one class for each kind of element", "twin.constructor === HTMLTableElement"],
    ["has its style sheet", "getComputedStyle(document.querySelector('.total')).display === 'block'"],
    ["keeps its cookies", "((document.cookie = 'a=1'), document.cookie === 'a=1')"],
  ])("%s", async (_name, claim) => {
    const script = `
      const twin = Object.assign(document.createElement("table"), { id: "winner" });
      document.body.prepend(twin);
      if (!(${claim})) throw new Error("It is not so.");
      twin.remove();`;
    const files = { ...BLACKJACK, "blackjack.ts": BLACKJACK["blackjack.ts"] + script };
    const { problems } = await grade(files, { problem: "blackjack", case: "start-and-first-roll" });
    expect(problems[0].failure).toBeUndefined();
  });
});

describe("a console program", () => {
  const grade = useAssignment(
    { kind: "program", cases: [{ name: "first" }, { name: "second" }] },
    { "reference/p.ts": 'console.log("a 1\\n  b\\n1 true");' },
  );

  test("prints as Node would, and begins each case with a console and variables of its own", async () => {
    const { score, mistakes } = await grade(`
      import fs from "node:fs";
      let runs = 0;
      console.log("%s %d", "a", 1);
      console.group();
      console.log("b");
      process.stdout.write(\`\${++runs} \${Object.keys(fs).includes("readFileSync")}\\n\`);`);
    expect([messagesOf({ mistakes }), score]).toEqual(["", 10]);
  });
});

test("a problem that has not changed keeps its result, and one that has is run again", {
  tags: ["sample"],
}, async () => {
  const known = new Map();
  const [before, after] = await withGrader({ assignment: "jeopardy-dice" }, async (grader) => {
    const grade = async (files) => (await grader.grade(submissionOf(Object.entries(files)), {}, known)).problems;
    return [await grade(edited(JEOPARDY, "diceSum.ts", "< 2", "< 3")), await grade(JEOPARDY)];
  });
  expect(after.map((problem, place) => problem === before[place])).toEqual([true, false, true]);
  expect(after.map(({ score }) => score)).toEqual([5, 5, 60]);
});

test("--watch ends on the last step of a slow save", async () => {
  const path = folder(edited(JEOPARDY, "diceSum.ts", "< 2", "< 3"));
  const watching = dicegrade(["check", path, "-a", "jeopardy-dice", "--problem", "diceSum", "--watch"]);
  onTestFinished(() => watching.kill());
  let shown = "";
  watching.stdout.on("data", (chunk) => {
    shown += chunk;
  });
  await vi.waitFor(() => expect(shown).toContain("lowest-sum-is-2"), 60_000);
  writeFileSync(join(path, "diceSum.ts"), "");
  await setTimeout(30);
  writeFileSync(join(path, "diceSum.ts"), JEOPARDY["diceSum.ts"]);
  await vi.waitFor(() => expect(shown).toContain("5/5 automatic"), 60_000);
});

async function kitOf(assignment) {
  const kit = folder();
  await dicegrade(["handout", "-a", assignment, "--out", kit], { reject: true });
  symlinkSync(resolve("node_modules"), join(kit, "node_modules"), "junction");
  const inGrader = (...parts) => join(kit, ".dicegrade", ...parts);
  const check = async (...options) => {
    const args = [inGrader("bin", "dicegrade"), "check", "--json", ...options];
    return JSON.parse((await execa(process.execPath, args, { cwd: kit, reject: false })).stdout);
  };
  return { kit, inGrader, check };
}

test("a kit comes with its manifest parsed, and parses it again when it has been changed", async () => {
  const { inGrader, check } = await kitOf("jeopardy-dice");
  const title = async () => (await check("--problem", "diceSum")).title;
  expect(await title()).toBe("Jeopardy Dice");
  expect(readdirSync(inGrader("dist", "cache"))).toEqual([expect.stringMatching(/^code-/)]);
  const manifest = inGrader("assignment", "assignment.yaml");
  writeFileSync(manifest, readFileSync(manifest, "utf8").replace("title: Jeopardy Dice", "title: Pig"));
  expect(await title()).toBe("Pig");
});
