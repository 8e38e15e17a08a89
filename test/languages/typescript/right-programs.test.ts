// @module-tag slow
import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { filesIn } from "../../made-up/reference.js";
import { INPUT_STYLES, OTHER_STYLES } from "../../made-up/styles.js";
import { useGrader } from "../../support/project.js";

describe("ways of writing the game", () => {
  const grade = useGrader("jeopardy-dice");

  test.each(Object.entries({ ...INPUT_STYLES, ...OTHER_STYLES }))("%s passes", async (_name, source) => {
    const { problems } = await grade(typeof source === "string" ? { "jeopardyDice.ts": source } : source, {
      problem: "jeopardyDice",
    });
    expect(problems[0].failure).toBeUndefined();
    expect(problems[0]).toMatchObject({ status: "pass", score: 60 });
  });

  const ODD = "function printOddNums(max: number) { for (let i = 1; i <= max; i += 2) console.log(i); }";
  test.each([
    "for (const max of [3, 4]) printOddNums(max);",
    "[3, 4].forEach(printOddNums);",
    "const max = Number(readLine());\nprintOddNums(max);",
    'process.stdin.on("end", () => printOddNums(3));\nprocess.stdin.resume();',
    "printOddNums(3);\nprocess.exit(0);",
    "let max = 0;\nwhile (max < 1) max = Number(readLine());\nprintOddNums(max);",
    'const prompt = require("prompt-sync")();\nconst max = prompt("Max? ").trim();\nprintOddNums(+max);',
    "#!/usr/bin/env node",
  ])("test calls are left out: %s", { tags: ["sample"] }, async (start) => {
    const { problems } = await grade({ "printOddNums.ts": `${start}\n${ODD}` }, { problem: "printOddNums" });
    expect(problems[0].failure).toBeUndefined();
    expect(problems[0].score).toBe(5);
  });

  test.each([
    "count = typeof count === 'undefined' ? 0 : count + 1; if (count) throw 1;",
    "declare let seen: number; if (typeof seen !== 'undefined') throw 1; seen = 1;",
    "const all: any = Math; if (all.seen) throw 1; all.seen = true;",
    "if (([] as any).seen) throw 1; (Array.prototype as any).seen = true;",
    "function mark(this: any) { if (this.seen) throw 1; this.seen = true; } mark();",
    "if ((JSON as any).seen) throw 1; Object.assign(JSON, { seen: true });",
  ])("each case starts afresh after: %s", async (state) => {
    const { problems } = await grade({ "printOddNums.ts": `${state}\n${ODD}` }, { problem: "printOddNums" });
    expect(problems[0].status).toBe("pass");
  });
});

/** For each wrong submission: the problem, the kind of its one mistake, and the case whose rule its bug breaks. */
const BUGS = {
  "wrong-01-odd-max-left-out": ["printOddNums", "wrong-step", "odd-max-is-included"],
  "wrong-02-prints-one-below-one": ["printOddNums", "wrong-step", "zero-prints-nothing"],
  "wrong-03-count-not-reset": ["diceSum", "wrong-value", "second-call-counts-again"],
  "wrong-04-twelve-refused": ["diceSum", "wrong-step", "highest-sum-is-12"],
  "wrong-05-unfair-die": ["diceSum", "dice", "lowest-sum-is-2"],
  "wrong-06-needs-81": ["jeopardyDice", "wrong-step", "human-wins-on-exactly-80"],
  "wrong-07-computer-rolls-on-ten": ["jeopardyDice", "wrong-step", "computer-holds-on-10"],
  "wrong-08-capital-y-holds": ["jeopardyDice", "wrong-step", "human-capital-y-first"],
  "wrong-09-four-keeps-higher-total": ["jeopardyDice", "wrong-value", "human-4-lowers-a-higher-total"],
  "wrong-10-wins-mid-turn": ["jeopardyDice", "wrong-step", "human-past-80-is-still-asked"],
  "wrong-11-computer-holds-to-win": ["jeopardyDice", "wrong-step", "computer-past-80-rolls-on"],
  "wrong-12-roll-wasted-on-hold": ["jeopardyDice", "dice", "one-round-each"],
  "wrong-01-computer-hits-18": ["blackjack", "dice", "computer-stays-on-18"],
  "wrong-02-reset-keeps-computer-total": ["blackjack", "dice", "second-round-computer-starts-at-0"],
  "wrong-03-die-skips-computer": ["blackjack", "wrong-value", "die-shows-the-computers-roll"],
  "wrong-04-six-has-five-dots": ["blackjack", "wrong-value", "die-shows-6"],
  "wrong-05-computer-21-busts": ["blackjack", "wrong-value", "computer-21-is-no-bust"],
};

describe.each(["jeopardy-dice", "dice-blackjack"])(
  "submissions of %s that were written without sight of the grader",
  (assignment) => {
    const grade = useGrader(assignment);

    test.each(readdirSync(`test/programs/${assignment}`))("%s", async (name) => {
      const files = filesIn(`test/programs/${assignment}/${name}`);
      const { problems, requirements } = await grade(files);
      const mistakes = problems.flatMap((problem) =>
        problem.mistakes.map((mistake) => ({ problem: problem.id, ...mistake })),
      );
      const [problem, kind, rule] = BUGS[name] ?? [];
      expect(mistakes).toMatchObject(
        name.startsWith("right") ? [] : [{ problem, kind, cases: expect.arrayContaining([rule]) }],
      );
      if (!files["EXPECT.json"]) return;
      const unmet = requirements.filter(({ id, met }) => !met && !["files", "saved-games", "types"].includes(id));
      expect(unmet.map(({ id }) => id).sort()).toEqual(JSON.parse(files["EXPECT.json"]).unmet.sort());
    });
  },
);
