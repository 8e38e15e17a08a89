import type { Mark, ProblemResult, Result } from "../result/result.js";
import { sumOf } from "../rubric/points.js";
import { mistakesText } from "./terminal.js";
import { visibleLines } from "./visible.js";
import { caseSummary, findingLine, outOf, signed } from "./wording.js";

interface Test {
  name: string;
  status: "passed" | "failed";
  visibility: "visible" | "after_published";
  score?: number;
  max_score?: number;
  output: string;
}

function testsOf(problem: ProblemResult): Test[] {
  const status = (passed: boolean): Test["status"] => (passed ? "passed" : "failed");
  const hidden = problem.cases.filter((one) => one.hidden);
  const failed = hidden.filter(({ verdict }) => verdict !== "pass");
  const output = [caseSummary(problem), mistakesText(problem)].join("\n\n").trim();
  const own: Test = {
    name: problem.id,
    status: status(problem.status === "pass"),
    visibility: "visible",
    score: problem.score,
    max_score: problem.maxScore,
    output,
  };
  const list = failed.map(({ name, verdict }) => `${name}: ${verdict}`).join("\n") || `All ${hidden.length} pass.`;
  return hidden.length > 0
    ? [
        own,
        {
          name: `${problem.id}: hidden cases`,
          status: status(failed.length === 0),
          visibility: "after_published",
          output: list,
        },
      ]
    : [own];
}

/** Gradescope's results.json. Every format is plain text, since its default for the top level renders HTML. */
export function gradescopeReport(result: Result, mark: Mark, extraData: object): string {
  const adjustments = mark.adjustments.map(({ points, reason }) => `${signed(points)}  ${reason}`);
  const report = {
    score: sumOf([result.score, ...mark.adjustments.map(({ points }) => points)]),
    output: visibleLines([`${outOf(result)} automatic points`, ...adjustments, ...result.notes].join("\n")),
    output_format: "text",
    test_output_format: "text",
    test_name_format: "text",
    visibility: "visible",
    stdout_visibility: "hidden",
    extra_data: extraData,
    tests: [
      ...result.problems.flatMap(testsOf),
      ...result.requirements.map(
        ({ id, met, score, maxScore, findings }): Test => ({
          name: `requirement: ${id}`,
          status: met ? "passed" : "failed",
          visibility: "visible",
          score,
          max_score: maxScore,
          output: visibleLines(findings.map(findingLine).join("\n")),
        }),
      ),
    ],
  };
  return `${JSON.stringify(report, undefined, 2)}\n`;
}
