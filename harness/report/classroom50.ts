// The result as Classroom 50's result.json.

import { hundredths } from "../marks/points.js";
import type { Result } from "../result/result.js";
import { shownStatus } from "../result/result.js";

/** Classroom 50 takes whole numbers only, so its scores are hundredths of a point. */
export function classroom50Report(result: Result, env: NodeJS.ProcessEnv, now: Date): string {
  const scores = ({ score, maxScore }: { score: number; maxScore: number }): object => ({
    score: hundredths(score),
    "max-score": hundredths(maxScore),
  });
  const report = {
    schema: "classroom50/result/v1",
    classroom: env.CLASSROOM ?? "",
    assignment: env.ASSIGNMENT ?? result.assignment,
    submission: env.SUBMISSION_TAG ?? "",
    commit: env.COMMIT_URL ?? "",
    release: env.RELEASE_URL ?? "",
    review: env.REVIEW_URL ?? "",
    datetime: now.toISOString().replace(/\.\d+Z$/, "Z"),
    ...scores(result),
    tests: [
      ...result.problems.map((problem) => ({
        "test-name": problem.id,
        passed: shownStatus(problem) === "pass",
        ...scores(problem),
      })),
      ...result.requirements.map((requirement) => ({
        "test-name": `requirement ${requirement.id}`,
        passed: requirement.met,
        ...scores(requirement),
      })),
    ],
  };
  return `${JSON.stringify(report, undefined, 2)}\n`;
}
