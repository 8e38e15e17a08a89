// @module-tag slow
import { describe, expect, test } from "vitest";
import { loadAssignment } from "../../harness/assignment/assignment.js";
import { BLACKJACK_BUGS, JEOPARDY_BUGS } from "../made-up/catalogue.js";
import { percentOf, useGrader } from "../support/project.js";

describe.each([
  ["jeopardy-dice", JEOPARDY_BUGS],
  ["dice-blackjack", BLACKJACK_BUGS],
])("one-bug solutions of %s", (assignment, catalogue) => {
  const grade = useGrader(assignment);

  test.each(catalogue.map((bug) => [bug.problem, bug.name, bug]))(
    "%s: %s",
    async (problem, _name, { files, fails, range }) => {
      const [result] = (await grade(files, { problem })).problems;
      // The case is a visible one, so a student's kit catches the bug too.
      expect(result.cases.find(({ name }) => name === fails)).toEqual({
        name: fails,
        hidden: false,
        verdict: expect.stringMatching(/^wrong-/),
      });
      expect(percentOf(result)).toBeGreaterThanOrEqual(range[0]);
      expect(percentOf(result)).toBeLessThanOrEqual(range[1]);
      expect(result.mistakes).toMatchObject([{ cases: expect.arrayContaining([fails]) }]);
    },
  );
});

describe("hard-coding the visible cases", () => {
  const grade = useGrader("jeopardy-dice");

  test("fails the generated ones, and shows nothing of them", async () => {
    const cases = (await loadAssignment("jeopardy-dice")).cases.get("printOddNums");
    const known = cases
      .filter(({ hidden }) => !hidden)
      .flatMap(({ script }) => script.calls.map((call) => Number(/-?\d+/.exec(call))));
    const source = `function printOddNums(max: number) {
      if (!${JSON.stringify(known)}.includes(max)) throw new Error("secret " + max);
      for (let i = 1; i <= max; i += 2) console.log(i);
    }`;
    const result = await grade({ "printOddNums.ts": source }, { problem: "printOddNums" });
    const [problem] = result.problems;
    expect(problem.status).toBe("fail");
    expect(problem.cases.filter(({ hidden, verdict }) => !hidden && verdict !== "pass")).toEqual([]);
    expect(problem.failure.message).toContain("A hidden case fails");
    expect(JSON.stringify(result)).not.toMatch(/secret|printOddNums\(/);
  });
});
