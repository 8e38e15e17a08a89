// @module-tag slow
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, test, vi } from "vitest";
import { terminalReport } from "../../harness/report/terminal.js";
import { edited, JEOPARDY } from "../made-up/reference.js";
import { INPUT_STYLES } from "../made-up/styles.js";
import { editionOf, RIGHT } from "../support/course.js";
import { dicegrade, folder, PLAIN_ENV, useGrader } from "../support/project.js";

const GAME = "jeopardyDice.ts";
const game = (...edits) => edited(JEOPARDY, GAME, ...edits);

describe("the cause and the place", () => {
  const grade = useGrader("jeopardy-dice");

  test.each([
    [
      "an extra roll",
      game("You rolled a ${roll}", "You rolled a ${rollDie()}"),
      "wrong-dice",
      "An extra roll",
      "${rollDie()}",
    ],
    [
      "a roll that is never used",
      game("  let player", "  rollDie();\n  let player"),
      "wrong-dice",
      "This roll is never used",
      "rollDie();",
    ],
    [
      "a missing roll",
      game(
        "  let rolling = true;\n  while (rolling) {\n    const roll = rollDie();",
        "  let rolling = true;\n  const roll = rollDie();\n  while (rolling) {",
      ),
      "wrong-dice",
      "A missing roll",
      "rollDie()",
    ],
    [
      "an unfair die",
      game(
        "readLine, rollDie }",
        "readLine }",
        "const WINNING",
        "const rollDie = () => Math.round(Math.random() * 6) || 6;\nconst WINNING",
      ),
      "wrong-dice",
      "not the given one",
      "Math.round",
    ],
    [
      "a die of its own",
      game("readLine, rollDie }", "readLine }", "const WINNING", "const rollDie = () => 3;\nconst WINNING"),
      "wrong-dice",
      "never rolled the given die",
      "() => 3",
    ],
    [
      "an early read",
      game(
        "  console.log(question);\n  const answer = readLine();",
        "  const answer = readLine();\n  console.log(question);",
      ),
      "wrong-input",
      "before its prompt",
      "readLine()",
    ],
    [
      "stopping early",
      game("console.log(`Congratulations", "String(`Congratulations"),
      "wrong-output",
      "stopped early",
      "Congratulations",
    ],
    ["going on", game("humanScore >= W", "humanScore > W"), "wrong-output", "kept going", "humanScore > W"],
    ["spacing", game("You rolled a ", "You rolled a  "), "near", "only the spacing", "You rolled"],
    ["letter case", game("Welcome to", "Welcome To"), "near", "only the letter case", "Welcome"],
    ["a blank line", game('Dice!");\n  console.log();', 'Dice!");'), "near", "a blank line is missing", "Welcome"],
    [
      "a debugging line",
      game("  let turnTotal = 0;", '  console.log("here");\n  let turnTotal = 0;'),
      "wrong-output",
      "should not be here",
      '"here"',
    ],
    [
      "a crash",
      game("  let turnTotal = 0;", "  let turnTotal = [][0].x;"),
      "crash",
      "TypeError: Cannot read",
      "[][0].x",
    ],
    [
      "a syntax error",
      game("let humanScore = 0;", "let humanScore = ;"),
      "compile-error",
      "A value is missing",
      "humanScore = ;",
    ],
    [
      "a missing brace",
      game("  return turnTotal + roll;\n}", "  return turnTotal + roll;"),
      "compile-error",
      "A } is missing",
      "return turnTotal + roll;",
    ],
    ["curled quotes", game('"Welcome to Jeopardy Dice!"', "“Welcome”"), "compile-error", "straight quotes", "Welcome"],
    [
      "a bad regular expression",
      game("const answer = readLine();", "const answer = readLine().replace(/(/, '');"),
      "compile-error",
      "egular expression",
      "replace",
    ],
    [
      "another import",
      game("const WINNING", 'import _ from "lodash";\n_.noop();\nconst WINNING'),
      "compile-error",
      "You may import your own files, and: readline",
      "lodash",
    ],
    [
      "a misnamed function",
      game("function game(", "function Game("),
      "not-run",
      "The nearest name is Game",
      "function Game",
    ],
    [
      "a prompt with no newline",
      { [GAME]: INPUT_STYLES["readline with promises"].replace('text + "\\n"', "text") },
      "near",
      "lacks its newline",
      "rl.question",
    ],
  ])("%s", async (_name, files, verdict, message, code) => {
    const [{ failure }] = (await grade(files, { problem: "jeopardyDice" })).problems;
    expect(failure).toMatchObject({ verdict, message: expect.stringContaining(message) });
    expect(failure.places[0]).toMatchObject({ file: GAME, code: expect.stringContaining(code) });
  });

  test("a program that is nearly right is charged one slip", async () => {
    const [problem] = (await grade(game("Welcome to", "welcome to"), { problem: "jeopardyDice" })).problems;
    expect(problem).toMatchObject({ status: "near", score: 57.6 });
  });

  test("a missing file names the nearest", async () => {
    const [problem] = (await grade({ "sumOfDice.ts": "1", "notes.txt": "" }, { problem: "diceSum" })).problems;
    expect(problem).toMatchObject({ status: "missing", score: 0 });
    expect(problem.failure.message).toContain("diceSum.ts is missing. The nearest name is sumOfDice.ts");
  });

  test("a line printed outside the function is pointed out", async () => {
    const welcome = 'console.log("Welcome to Jeopardy Dice!");';
    const [{ failure }] = (
      await grade(game(welcome, "", "const WINNING", `${welcome}\nconst WINNING`), { problem: "jeopardyDice" })
    ).problems;
    expect(failure.notes.join()).toContain("printed outside the function");
  });

  test("the terminal shows what led up to it, and marks what cannot be seen", { tags: ["sample"] }, async () => {
    const result = await grade(game("Your turn total is ", "Your turn total is\\t "), { problem: "jeopardyDice" });
    expect(terminalReport(result, { colour: false })).toContain(
      [
        "    typed     y",
        "    rolled    3",
        "              You rolled a 3",
        "    expected  Your turn total is 3",
        "    printed   Your turn total is→ 3",
        `${" ".repeat(32)}^`,
      ].join("\n"),
    );
  });
});

describe("the command line", () => {
  test("a pass is a few quiet lines, and exits 0", { tags: ["sample"] }, async () => {
    const { stdout, stderr, exitCode } = await dicegrade(["check", "reference/jeopardy-dice", "-a", "jeopardy-dice"]);
    expect([exitCode, stderr]).toEqual([0, ""]);
    expect(stdout.split("\n").length).toBeLessThan(10);
    expect(stdout).toContain("80/80 automatic points. Pending, from staff: interview (40).");
    expect(stdout).not.toContain("\u001b");
  });

  test("a failure exits 1, and the command that it prints runs that case again", async () => {
    const path = join(
      folder(
        Object.fromEntries(
          Object.entries(game("humanScore >= W", "humanScore > W")).map(([name, text]) => [`my work/${name}`, text]),
        ),
      ),
      "my work",
    );
    const { stdout, exitCode } = await dicegrade(["check", path, "-a", "jeopardy-dice"]);
    expect(exitCode).toBe(1);
    expect(stdout).toContain("Exactly 80 wins.");
    const again = await execa(`${/run again (.*)/.exec(stdout)[1]} --json`, {
      shell: true,
      reject: false,
      env: PLAIN_ENV,
    });
    const { problems, requirements } = JSON.parse(again.stdout);
    expect(problems.map(({ cases }) => cases)).toEqual([
      [{ name: "human-wins-on-exactly-80", verdict: "wrong-output", hidden: false }],
    ]);
    expect(requirements).toEqual([]);
  });

  test("colour can be forced, and NO_COLOR wins", async () => {
    const args = ["check", "reference/jeopardy-dice", "-a", "jeopardy-dice", "--problem", "diceSum"];
    expect((await dicegrade(args, { env: { FORCE_COLOR: "1" } })).stdout).toContain("\u001b[32m");
    expect((await dicegrade(args, { env: { FORCE_COLOR: "1", NO_COLOR: "1" } })).stdout).not.toContain("\u001b");
  });

  test.each([
    [["check", "nowhere", "-a", "jeopardy-dice"], "There is no folder or zip at nowhere"],
    [["check", "README.md", "-a", "jeopardy-dice"], "is not a folder or a zip"],
    [["check", "reference"], "Say which assignment with -a"],
    [["check", "reference", "-a", "jeopardy"], "or a built-in: dice-blackjack, jeopardy-dice or jeopardy-dice-cpp"],
    [["check", "reference", "-a", "jeopardy-dice", "--problem", "dicesun"], "Did you mean diceSum?"],
    [["check", "reference", "-a", "jeopardy-dice", "--case", "welcom"], "Did you mean welcome?"],
    [["play", "reference", "-a", "jeopardy-dice", "--seed", "-1"], "Give a whole number"],
    [["chekc"], "Did you mean check?"],
  ])("%j is exit 2, with the fix and no stack trace", async (args, message) => {
    const { stdout, stderr, exitCode } = await dicegrade(args);
    expect([exitCode, stdout]).toEqual([2, ""]);
    expect(stderr).toContain(message);
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  test.each(["the given readLine", "readline with promises"])(
    "play with piped input prints the game alone: %s",
    async (style) => {
      const saved = JEOPARDY["output1.txt"];
      const input = saved.match(/^[yn]$/gm).join("\r\n");
      const { stdout, stderr } = await dicegrade(
        ["play", folder({ [GAME]: INPUT_STYLES[style] }), "-a", "jeopardy-dice", "--seed", "2025"],
        { input },
      );
      expect([stdout, stderr]).toEqual([saved.replace(/^[yn]\n/gm, ""), ""]);
    },
  );

  test("play runs a function with parameters from its own test calls", { tags: ["sample"] }, async () => {
    const { stdout } = await dicegrade(
      ["play", "reference/jeopardy-dice", "-a", "jeopardy-dice", "--problem", "diceSum", "--seed", "1"],
      { input: "" },
    );
    expect(stdout).toBe("You rolled a 2 and a 5\nGot a 7 in 1 rolls!\nThe desired sum should be between 2 and 12\n");
  });

  test("--watch checks again on each save", { tags: ["sample"] }, async () => {
    const path = folder(edited(JEOPARDY, "diceSum.ts", "< 2", "< 3"));
    const watching = dicegrade(["check", path, "-a", "jeopardy-dice", "--problem", "diceSum", "--watch"]);
    let shown = "";
    watching.stdout.on("data", (chunk) => {
      shown += chunk;
    });
    await vi.waitFor(() => expect(shown).toContain("lowest-sum-is-2"), 60_000);
    writeFileSync(join(path, "diceSum.ts"), JEOPARDY["diceSum.ts"]);
    await vi.waitFor(() => expect(shown).toContain("5/5 automatic"), 60_000).finally(() => watching.kill());
  });

  test("--watch checks again when the assignment changes", async () => {
    const assignment = await editionOf();
    const watching = dicegrade(["check", folder({ "twice.ts": RIGHT }), "-a", assignment, "--watch"]);
    let shown = "";
    watching.stdout.on("data", (chunk) => {
      shown += chunk;
    });
    await vi.waitFor(() => expect(shown).toContain("10/10"), 60_000);
    writeFileSync(
      join(assignment, "goldens/twice/five.golden"),
      readFileSync(join(assignment, "goldens/twice/five.golden"), "utf8").replace("10", "11"),
    );
    await vi.waitFor(() => expect(shown).toContain("twice(5)"), 60_000).finally(() => watching.kill());
  });
});
