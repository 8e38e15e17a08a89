// The result as Gradescope's results.json.

import { sumOf } from "../marks/points.js";
import type { Mark, ProblemResult, Result } from "../result/result.js";
import { shownStatus } from "../result/result.js";
import { visibleLines } from "./safe-text.js";
import { mistakesText } from "./terminal.js";
import { caseSummary, findingLine, outOf, signed } from "./wording.js";

interface Test {
  name: string;
  status: "passed" | "failed";
  visibility: "visible";
  score?: number;
  max_score?: number;
  output: string;
}

function testOf(problem: ProblemResult): Test {
  return {
    name: problem.id,
    status: shownStatus(problem) === "pass" ? "passed" : "failed",
    visibility: "visible",
    score: problem.score,
    max_score: problem.maxScore,
    output: [caseSummary(problem), mistakesText(problem)].join("\n\n").trim(),
  };
}

/** For stdout, which only staff see. As hidden tests, these would make Gradescope hide the student's total too. */
export function hiddenCasesReport({ problems }: Result): string {
  const lines = problems.flatMap(({ id, cases }) =>
    cases
      .filter(({ hidden, verdict }) => hidden && verdict !== "pass")
      .map(({ name, verdict }) => `${id}/${name}: ${verdict}`),
  );
  return `${lines.length > 0 ? ["Hidden cases that do not pass:", ...lines].join("\n") : "No hidden case fails."}\n`;
}

/** Gradescope's results.json. Every format is plain text, since its default for the top level renders HTML. */
export function gradescopeReport(result: Result, mark: Mark, leastScore: number, extraData: object): string {
  const adjustments = mark.adjustments.map(({ points, reason }) => `${signed(points)}  ${reason}`);
  const score = sumOf([result.score, ...mark.adjustments.map(({ points }) => points)]);
  if (score < leastScore)
    adjustments.push(
      `${signed(sumOf([leastScore, -score]))}  an earlier submission scored ${leastScore}, and that stands`,
    );
  const refusal = result.unreadable ? [`${result.unreadable} Mend that, and upload again.`] : [];
  const report = {
    score: Math.max(score, leastScore),
    output: visibleLines([...refusal, `${outOf(result)} automatic points`, ...adjustments, ...result.notes].join("\n")),
    output_format: "text",
    test_output_format: "text",
    test_name_format: "text",
    visibility: "visible",
    stdout_visibility: "hidden",
    extra_data: extraData,
    tests: [
      ...result.problems.map(testOf),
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
