import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { filesIn } from "./made-up/reference.js";
import { INPUT_STYLES, OTHER_STYLES } from "./made-up/styles.js";
import { useGrader } from "./support/project.js";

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
  ])("test calls are left out: %s", async (start) => {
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

describe.each(["jeopardy-dice", "dice-blackjack"])(
  "submissions of %s that were written without sight of the grader",
  (assignment) => {
    const grade = useGrader(assignment);

    test.each(readdirSync(`test/programs/${assignment}`))("%s", async (name) => {
      const files = filesIn(`test/programs/${assignment}/${name}`);
      const { problems, requirements } = await grade(files);
      expect(problems.filter(({ status }) => status !== "pass")).toHaveLength(name.startsWith("right") ? 0 : 1);
      if (!files["EXPECT.json"]) return;
      const unmet = requirements.filter(({ id, met }) => !met && !["files", "saved-games", "types"].includes(id));
      expect(unmet.map(({ id }) => id).sort()).toEqual(JSON.parse(files["EXPECT.json"]).unmet.sort());
    });
  },
);
