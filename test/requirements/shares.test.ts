// What a requirement earns when it is met in part.
// @module-tag slow
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { sumOf } from "../../harness/marks/points.js";
import { edited, JEOPARDY } from "../made-up/reference.js";
import { dicegrade, folder, requirement, useGrader } from "../support/project.js";

const game = (...edits) => edited(JEOPARDY, "jeopardyDice.ts", ...edits);
const odd = (...edits) => edited(JEOPARDY, "printOddNums.ts", ...edits);
const between = (text, start, end) => text.slice(text.indexOf(start), text.indexOf(end, text.indexOf(start)));

const HEADER = between(JEOPARDY["printOddNums.ts"], "// Course", "\n\n");
const DOC = between(JEOPARDY["printOddNums.ts"], "/**", "function");
const INNER = "// When max is below 1, the loop never starts.";
const SIGNATURE = "function printOddNums(max: number): void {";
const PLAN = between(JEOPARDY["jeopardyDice.ts"], "// The whole game", "const WINNING");
const DESCRIPTION = "// Takes max, counts up to it in twos, and prints each number.";
const SUM_DOC = between(JEOPARDY["diceSum.ts"], "/**", "function");
const SPANISH = odd(DOC, "// Recorre los impares hasta el tope y muestra cada uno\n");
const { "printOddNums.ts": _odd, ...WITHOUT_ODD } = JEOPARDY;

/** [requirement, what it is, the files, its points out of 2.5, words of the finding, whether staff are told] */
const CASES = [
  ["header", "one file of three has none", odd(HEADER, ""), 1.67, "Open the file"],
  ["header", "one field of one file is missing", odd("// Recitation: all sections\n", ""), 2.29, "recitation"],
  [
    "header",
    "Spanish labels",
    odd(HEADER, "// Curso: Programación\n// Autora: Inés\n// Grupo: 4\n// Ejercicio: 1"),
    2.5,
    null,
    true,
  ],
  ["comments", "one file of three has none", odd(INNER, ""), 1.67, "inside your functions"],
  ["comments", "Chinese", odd(INNER, "// 小于一时循环不会开始"), 2.5, null],
  ["comments", "one word many times", odd(INNER, `// ${"loop ".repeat(18)}`), 1.67, "inside your functions"],
  ["function-docs", "one function of nine has none", odd(DOC, "", INNER, ""), 2.22, "Write a comment above"],
  [
    "function-docs",
    "a header with no labels is none",
    odd(HEADER, "// CS1300 Fall 2019\n// Project 1, odd numbers", DOC, "", INNER, ""),
    2.22,
    "Write a comment above",
  ],
  [
    "function-docs",
    "one word 18 times",
    odd(DOC, `// ${"prints ".repeat(18)}\n`, INNER, ""),
    2.22,
    "Write a comment above",
  ],
  [
    "function-docs",
    "filler",
    odd(DOC, "// Lorem ipsum dolor sit amet, sed do tempor\n", INNER, ""),
    2.22,
    "Write a comment above",
  ],
  [
    "function-docs",
    "above the imports",
    edited(JEOPARDY, "diceSum.ts", SUM_DOC, "", "import", `${SUM_DOC}import`),
    2.43,
    "Move it",
  ],
  ["function-docs", "first inside", odd(DOC, "", INNER, DESCRIPTION), 2.43, "Move it"],
  [
    "function-docs",
    "after the signature",
    odd(DOC, "", INNER, "", SIGNATURE, `${SIGNATURE} ${DESCRIPTION}`),
    2.43,
    "Move it",
  ],
  [
    "function-docs",
    "steps through the body",
    odd(DOC, "", "    console", "    // Show this one, and go up by two.\n    console"),
    2.43,
    "Move it",
  ],
  ["function-docs", "a constant in between", odd(SIGNATURE, `const STEP = 2;\n${SIGNATURE}`), 2.5, null],
  ["function-docs", "Spanish", SPANISH, 2.5, null, true],
  ["function-docs", "Chinese", odd(DOC, "// 从一开始每次加二，打印所有奇数\n"), 2.5, null, true],
  [
    "pseudocode",
    "like code",
    game(
      PLAN,
      "// human = 0\n// computer = 0\n// while (human < 80) {\n//   human += turn()\n//   computer += turn()\n// }\n// print(winner)\n",
    ),
    2.5,
    null,
  ],
  [
    "pseudocode",
    "Russian",
    game(
      PLAN,
      "// Поприветствовать игрока\n// Человек бросает кубик\n// Компьютер бросает до десяти\n// Вывести счёт и найти победителя\n",
    ),
    2.5,
    null,
    true,
  ],
  ["pseudocode", "one word many times", game(PLAN, "// human turn win\n".repeat(8)), 0, "step by step"],
];

describe("by mistake", () => {
  const grade = useGrader("jeopardy-dice");

  test.each(CASES)("%s: %s", async (id, _what, files, score, words, flagged = false) => {
    const result = await grade(files);
    const { met, findings, ...points } = requirement(result, id);
    expect([points.score, met]).toEqual([score, words === null]);
    expect(findings.map(({ message }) => message)).toEqual(words === null ? [] : [expect.stringContaining(words)]);
    expect(sumOf([points.score, ...findings.map(({ cost }) => cost)])).toBe(2.5);
    expect(result.flags.map(({ code }) => code)).toEqual(flagged ? ["unjudged-comments"] : []);
  });

  test("a missing file costs its own points and its own share", async () => {
    expect((await grade(WITHOUT_ODD)).score).toBe(72.51);
  });
});

describe("by case", () => {
  const path = join(folder(), "by-case");
  beforeAll(async () => {
    await dicegrade(["new", path, "--from", "jeopardy-dice"], { reject: true });
    const manifest = join(path, "assignment.yaml");
    writeFileSync(manifest, readFileSync(manifest, "utf8").replace("marking: by-mistake\n", ""));
  });
  const grade = useGrader(path);

  test("a requirement is met whole or not at all", { tags: ["sample"] }, async () => {
    expect((await grade(WITHOUT_ODD)).score).toBe(67.5);
    expect((await grade(odd(DOC, "", INNER, DESCRIPTION))).score).toBe(77.5);
  });

  test("a slip costs every case that shows it, and two timeouts end the problem", async () => {
    const outcome = async (...edits) => (await grade(game(...edits), { problem: "jeopardyDice" })).problems[0];
    expect(await outcome("Welcome to", "Welcom to")).toMatchObject({
      score: 0,
      mistakes: [{ kind: "wording", cost: 60 }],
    });
    expect(await outcome("Welcome to", "welcome to")).toMatchObject({ score: 48, mistakes: [{ cost: 12 }] });
    const looping = await outcome("return TOTAL_AFTER_FOUR;", "while (roll) {}");
    expect(looping.cases.filter(({ verdict }) => verdict === "timeout")).toHaveLength(2);
    expect([looping.cases.at(-1).verdict, looping.mistakes.length]).toEqual(["not-run", 1]);
  });
});
