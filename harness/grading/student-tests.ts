// A student's tests must pass on the right code. Each bug that then makes them fail earns a share.
import { ROLE } from "../assignment/roles.js";
import { plainFailure } from "../judge/explain/not-run.js";
import { mistakeId } from "../judge/mistakes.js";
import { problemScore, sumOf } from "../marks/points.js";
import type { Mistake } from "../result/result.js";
import type { Script } from "../transcript/events.js";
import { count } from "../words.js";
import type { ProblemMistakes } from "./problem-mistakes.js";
import type { ProblemRuns } from "./problem-runs.js";

export const BUGS_ARE_HIDDEN =
  "This kit checks only that your tests pass on the right code. Staff also run them on versions with bugs, and your mark is the share of those that your tests catch.";

/** Tests that fail on the right code would fail on every bug too, and so show nothing. */
export function failsOnSubject({ problem, played }: ProblemRuns): boolean {
  const isOfSubject = ({ script }: { script: Script }): boolean => script.with === ROLE.subject;
  return (
    problem.kind === "student-tests" &&
    played.some(({ testCase, verdict }) => isOfSubject(testCase) && verdict !== "pass")
  );
}

export function withWholeCost({ mistakes: [first], failure }: ProblemMistakes, points: number): ProblemMistakes {
  const costReason = "Tests that do not pass on the right code earn nothing. Correct this test, or take it out.";
  const notes = ["The code under test is right, so the mistake is in the test.", ...(first?.notes ?? [])];
  const told = first?.actual.length || first?.verdict === "crash" ? { notes } : {};
  return {
    failure: failure && { ...failure, ...told },
    mistakes: first ? [{ ...first, ...told, cost: points, costReason }] : [],
  };
}

export function mistakesOfBugs({ problem, played }: ProblemRuns): ProblemMistakes {
  const bugs = played.filter(({ testCase }) => testCase.script.with !== ROLE.subject);
  const missed = bugs.filter(({ verdict }) => verdict !== "pass");
  const message = `Your tests pass on ${missed.length} of the ${count(bugs.length, "version")} with a bug, so they miss ${missed.length === 1 ? "that bug" : "those bugs"}. Test each rule of the code, and the values at its edges.`;
  const failure = plainFailure("wrong-output", message);
  const mistake: Mistake = {
    id: mistakeId("missed-bug", ""),
    kind: "missed-bug",
    ...failure,
    cost: sumOf([problem.points, -problemScore(bugs, { ...problem, near: 0 })]),
    costReason: "Each bug that is caught earns an equal share of the problem.",
    cases: [],
    hiddenCases: missed.length,
  };
  return { failure: { ...failure, case: missed[0]?.testCase.name }, mistakes: [mistake] };
}
