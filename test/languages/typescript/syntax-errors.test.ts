// @module-tag slow
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Allowance } from "../../../harness/languages/allowance.js";
import { parseSource } from "../../../harness/languages/typescript/compile/parse.js";
import { errorPassedOver } from "../../../harness/languages/typescript/compile/transform.js";
import { edited, JEOPARDY } from "../../made-up/reference.js";
import { dicegrade, folder, useGrader, withFewCases } from "../../support/project.js";

const GAME = "jeopardyDice.ts";

async function errorIn(text) {
  const file = parseSource(GAME, text);
  return file.ok ? errorPassedOver(file.value, new Allowance()) : file.finding;
}

const SOURCES = readdirSync("test/programs", { recursive: true, encoding: "utf8" })
  .filter((path) => /right-\d+.*(jeopardyDice|blackjack)\.ts$/.test(path))
  .map((path) => readFileSync(`test/programs/${path}`, "utf8").split("\n"));

describe("a brace is placed by the indentation", () => {
  test.each([
    ["a } left out", /^\s*\}( else.*)?$/, (line) => line.replace("}", "")],
    ["a }); left out", /^\s*\}\);$/, () => ""],
    ["a { left out", /^\s*(if|while|for|function|\} else).*\{$/, (line) => line.slice(0, -1)],
    ["a } too many", /^\s*\}$/, (line) => `${line}\n${line}`],
  ])("%s, anywhere in any of the right programs", async (_name, pattern, spoil) => {
    const misses = [];
    let tried = 0;
    for (const lines of SOURCES) {
      for (const [index, line] of lines.entries()) {
        if (!pattern.test(line)) continue;
        const error = await errorIn(lines.with(index, spoil(line)).join("\n"));
        tried++;
        if (Math.abs(error.at.line - (index + 1)) > 2 || !/[{}]/.test(error.message))
          misses.push([index + 1, line, error.at.line, error.message]);
      }
    }
    expect(tried).toBeGreaterThan(5);
    expect(misses).toEqual([]);
  });

  test("with tabs, with no indentation at all, and with two missing", async () => {
    const spoilt = edited(JEOPARDY, GAME, "  return turnTotal + roll;\n}", "  return turnTotal + roll;")[GAME];
    const line = spoilt.split("\n").indexOf("  return turnTotal + roll;") + 1;
    const twice = spoilt.replace("  console.log();\n}", "  console.log();");
    for (const text of [spoilt.replaceAll("  ", "\t"), spoilt.replace(/^ +/gm, ""), twice])
      expect(await errorIn(text)).toMatchObject({ at: { line }, message: expect.stringContaining("A } is missing") });
  });
});

test.each([
  ['console.log("a";', "A ) is missing"],
  ['console.log("a")', undefined],
  ['console.log(String("a")', "A ) is missing"],
  ['console.log("a"));', "a ) too many"],
  ["if ((a > 1) { a++; }", "A ) is missing"],
  ["const list = [1, 2;", "A ] is missing"],
  ['console.log("total " a);', 'between "total " and a'],
  ["let b = ;", "A value is missing after the ="],
  ['console.log("a);', "quote on this line is not closed"],
  ["console.log('it's');", "apostrophe"],
  ["console.log(`a ${a});", "backticks"],
  ["/* a note", "never closed with */"],
  ["console.log(“a”);", "straight quotes"],
  ["# a note", "starts with //"],
  ["if (a) { a++; } elif (b) { a--; }", "else if"],
  ["if (a) { a++; } else (b) { a--; }", "takes no test"],
  ["if (a); { a++; } else { a--; }", "no if to belong to"],
  ["if a > 1 { a++; }", "round brackets"],
  ["If (a) { a++; }", "small letters"],
  ["if (a > 1 and a < 4) { a++; }", "&&"],
  ["if (a =< 4) { a++; }", "the = comes last"],
  ["if (a > = 4) { a++; }", "a space in the middle"],
  ["if (a > 1 && < 4) { a++; }", "whole comparison"],
  ["for (let i = 0, i < 4, i++) { a++; }", "semicolons"],
  ["int b = 0;", "let or const"],
  ["void g() { a++; }", "the word function"],
  ["const b = await a;", "async"],
  ["a = ] 4 [;", "There should be no ]"],
])("%s", async (code, words) => {
  const error = await errorIn(`function f(a) {\n  a++;\n  ${code}\n  let c = a;\n  console.log(\`\${c}\`);\n}\n`);
  expect(error && [error.at.line, error.message]).toEqual(words && [3, expect.stringContaining(words)]);
});

describe("while a file does not compile", () => {
  const grade = useGrader("jeopardy-dice", { change: (assignment) => withFewCases(assignment, 1) });
  const withoutHelpers = edited(JEOPARDY, GAME, "humanTurn();", "0;", "computerTurn();", "0;", "  game();", "");

  test.each([
    ["one that the parser stops at", "  return turnTotal + roll;\n}", "  return turnTotal + roll;"],
    ["one that the parser gets past", "let humanScore", "int humanScore"],
  ])("nothing is said of its structure: %s", async (_name, before, after) => {
    const files = edited(withoutHelpers, GAME, before, after);
    const { requirements } = await grade(files);
    const said = requirements.filter(({ id }) => id !== "types").flatMap(({ findings }) => findings);
    expect(new Set(said.map(({ message }) => message))).toEqual(
      new Set(["This cannot be checked until jeopardyDice is there and compiles."]),
    );
    const { stdout } = await dicegrade(["check", folder(files), "-a", "jeopardy-dice"]);
    expect(stdout).toMatch(/requirements for later: types, helper-count/);
    expect(stdout).not.toMatch(/cannot be checked|✗ types/);
  });
});
