import { describe, expect, test } from "vitest";
import { edited, JEOPARDY } from "../made-up/reference.js";
import { INPUT_STYLES, OTHER_STYLES } from "../made-up/styles.js";
import { requirement, useGrader } from "../support/project.js";

const GAME = "jeopardyDice.ts";
const game = (...edits) => edited(JEOPARDY, GAME, ...edits);
const asking = (start) => ({
  ...JEOPARDY,
  [GAME]: INPUT_STYLES["readline with promises"].replace("game().then(() => rl.close());", start),
});

/** The first case of each problem, and one whole game. */
function few(assignment) {
  const kept = (cases) => cases.filter(({ name }, index) => index === 0 || name === "human-wins-on-81");
  return { ...assignment, cases: new Map([...assignment.cases].map(([id, cases]) => [id, kept(cases)])) };
}

describe("a program that works for us, and not when it is run", () => {
  const grade = useGrader("jeopardy-dice", { change: few });
  const byCase = useGrader("jeopardy-dice", {
    change: (assignment) => ({ ...few(assignment), manifest: { ...assignment.manifest, marking: "by-case" } }),
  });
  const NEVER = game("\nmain();", "");

  test.each([
    ["main is never called", NEVER, "main is never called", "function main"],
    ["main is only named", game("\nmain();", "\nmain;"), "main is never called", "function main"],
    [
      "the input is closed at once",
      asking("function main() { game(); }\nmain();\nrl.close();"),
      "too soon",
      "rl.close();",
    ],
    ["main closes it", asking("function main() {\n  game();\n  rl.close();\n}\nmain();"), "too soon", "rl.close();"],
    ["it exits at once", asking("function main() { game(); }\nmain();\nprocess.exit(0);"), "too soon", "process.exit"],
    [
      "a constant is below main()",
      game("const WINNING_SCORE = 80;", "", "\nmain();", "\nmain();\nconst WINNING_SCORE = 80;"),
      "WINNING_SCORE is defined below",
      "const WINNING",
    ],
    [
      "a var is below main()",
      game("const WINNING_SCORE = 80;", "", "\nmain();", "\nmain();\nvar WINNING_SCORE = 80;"),
      "WINNING_SCORE is defined below",
      "var WINNING",
    ],
  ])("is told so: %s", async (_name, files, words, code) => {
    const result = await grade(files);
    expect(result.problems.map(({ status }) => status)).toEqual(["pass", "pass", "pass"]);
    expect(requirement(result, "main-untouched").findings[0]).toMatchObject({
      message: expect.stringContaining(words),
      place: { file: GAME, code: expect.stringContaining(code) },
    });
    expect(result.notes).toEqual([]);
  });

  test("a test call that crashes leaves test-calls unmet", async () => {
    const result = await grade(edited(JEOPARDY, "diceSum.ts", "diceSum(13);", "diceSum(thirteen);"));
    expect(requirement(result, "test-calls").findings).toMatchObject([
      { message: expect.stringContaining("thirteen is not defined"), place: { code: "diceSum(thirteen);" } },
    ]);
  });

  test("is told in a note where no requirement says it", async () => {
    const note = [expect.stringMatching(/^jeopardyDice.ts:\d+: When you run the file yourself, nothing happens/)];
    expect((await grade(NEVER, { problem: "jeopardyDice" })).notes).toEqual(note);
    const result = await byCase(NEVER);
    expect([result.notes, requirement(result, "main-untouched").met]).toEqual([note, true]);
  });

  const STARTS_NOTHING = ["the function alone", "an arrow function", "a default export", "module.exports alone"];
  const working = {
    ...INPUT_STYLES,
    ...OTHER_STYLES,
    "a constant below the start of a game that first waits": asking("game().then(() => rl.close());\nconst GOAL = 80;")[
      GAME
    ].replace(">= 80", ">= GOAL"),
  };
  test.each(Object.keys(working).filter((name) => !STARTS_NOTHING.includes(name)))(
    "is not said of %s",
    async (name) => {
      const files = typeof working[name] === "string" ? { [GAME]: working[name] } : working[name];
      const { problems, notes } = await grade(files, { problem: "jeopardyDice" });
      expect([problems[0].status, notes]).toEqual(["pass", []]);
    },
  );
});
