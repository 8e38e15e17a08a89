// Small changes that are proved by running, and what they earn.
import { describe, expect, test } from "vitest";
import { terminalReport } from "../../harness/report/terminal.js";
import { labWith, useLab } from "../support/lab.js";
import { useGrader } from "../support/project.js";

const FROM_ONE = ["place = 0", "place = 1"];

function graderOf(settings) {
  const grade = useGrader(useLab(settings));
  return (problem, ...edits) => grade(labWith(problem, ...edits), { problem });
}

describe("by default", () => {
  const grade = graderOf();
  const problemOf = async (...what) => (await grade(...what)).problems[0];

  test.each([
    ["a loop that starts at 1", "shift", 4, ...FROM_ONE],
    ["a missing )", "prime", 4, "=== 0)", "=== 0"],
    ["a quote that is not closed", "prime", 6, 'prime");', "prime);"],
    ["a class in the wrong case", "book", 1, "Gradebook", "GradeBook"],
    ["a misspelt variable", "shift", 8, "moved.join", "movd.join"],
    ["a const that is assigned", "book", 7, "let sum", "const sum"],
    ["a missing this", "book", 4, "this.marks.push", "marks.push"],
    ["a missing = []", "book", 2, "number[] = []", "number[]"],
  ])("%s is one mistake, at its line", async (_name, problem, line, ...edits) => {
    const { score, mistakes } = await problemOf(problem, ...edits);
    expect([score, mistakes.length, mistakes[0].places[0].line]).toEqual([80, 1, line]);
  });

  test("several are mended in a row, and each has its own title", async () => {
    const edits = ["push(mark)", "push(mark", "sum += mark", "sum = mark", "marks.length", "marks.lenght"];
    const { score, mistakes } = await problemOf("book", ...edits);
    expect([score, new Set(mistakes.map(({ places }) => places[0].line))]).toEqual([50, new Set([4, 8, 12])]);
    expect(new Set(mistakes.map(({ title }) => title)).size).toBe(3);
  });

  test("the student sees the line and the cost, and never the change", async () => {
    const result = await grade("shift", ...FROM_ONE);
    expect(terminalReport(result, { colour: false })).toMatch(/-20 [\s\S]*change +shift.ts:4/);
    expect(JSON.stringify(result)).not.toMatch(/place = 0|forStaff/);
  });

  test("a bug that only hidden cases show is mended, and nothing of them is told", async () => {
    const { score, mistakes } = await problemOf("shift", "% 26", "% 27");
    expect(score).toBeGreaterThanOrEqual(80);
    expect(mistakes).toMatchObject([{ cases: [], hiddenCases: 2, places: [], expected: [], actual: [] }]);
    expect(JSON.stringify(mistakes)).not.toMatch(/zyzzyva|quiz|hidden-/);
  });

  test("two errors of syntax never share an id", async () => {
    const idOf = async (...edits) => (await problemOf("prime", ...edits)).mistakes[0].id;
    expect(await idOf("=== 0)", "=== 0")).not.toBe(await idOf("=== 2)", "=== 2"));
  });
});

describe("with findLines: false", () => {
  const grade = graderOf({ findLines: false });

  test("the mend still earns its marks, and its line is not shown", async () => {
    const [{ score, mistakes }] = (await grade("shift", ...FROM_ONE)).problems;
    expect([score, mistakes[0].places.filter(({ role }) => role === "proved")]).toEqual([80, []]);
  });
});

describe("with mends: 0", () => {
  const grade = graderOf({ mends: 0 });

  test("a program earns only its right results, and the line is still shown", async () => {
    const [{ score, mistakes }] = (await grade("shift", ...FROM_ONE)).problems;
    expect([score, mistakes[0].places[0]]).toMatchObject([0, { role: "proved", line: 4 }]);
  });

  test("a program that does not compile earns nothing", async () => {
    expect((await grade("prime", "=== 0)", "=== 0")).problems[0]).toMatchObject({ score: 0 });
  });
});
