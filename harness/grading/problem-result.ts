// Puts one problem's result together from its runs, or from the reason that it had none.
import type { Case } from "../assignment/assignment.js";
import type { ProblemSpec } from "../assignment/manifest-schema.js";
import { functionOf } from "../assignment/names.js";
import { missingFunction, plainFailure } from "../judge/explain/not-run.js";
import { mistakeId } from "../judge/mistakes/grouping.js";
import type { Finding, Outcome } from "../languages/finding.js";
import type { SourceFacts } from "../languages/source-facts.js";
import { sumOf } from "../marks/points.js";
import type { Failure, Mistake, ProblemResult, Verdict } from "../result/result.js";
import type { Prepared } from "./prepare.js";
import type { ProblemRuns } from "./problem-runs.js";

export interface Review {
  mistakes: Mistake[];
  /** The first mistake's example. Unlike a mistake, it names a hidden case. */
  failure?: Failure;
}

export interface ReadProblem {
  problem: ProblemSpec;
  cases: Case[];
  facts: Outcome<SourceFacts>;
}

/** All that became of one problem. */
export interface ProblemOutcome extends ReadProblem {
  runs: Outcome<ProblemRuns>;
  /** Absent when the program could not be run. */
  review?: Review;
}

/** A function that did nothing has no line to blame, so its first line stands in. */
function withPlace<Explained extends Failure>(
  failure: Explained,
  outcome: ProblemOutcome,
  prepared: Prepared,
): Explained {
  const { facts, problem } = outcome;
  const isUnplaced = failure.before.length > 0 && failure.places.length === 0;
  const target = isUnplaced && facts.ok && facts.value.functionNamed(functionOf(problem) ?? "");
  return target ? { ...failure, places: [prepared.quote(target.place)] } : failure;
}

function whyNotRun({ problem, facts, runs }: ProblemOutcome, prepared: Prepared): [Failure, cause: string] {
  const failureOf = (verdict: Verdict, { message, at }: Finding): Failure => ({
    ...plainFailure(verdict, message),
    places: at ? [prepared.quote(at)] : [],
  });
  const verdict = prepared.absence(problem) ? "not-run" : "compile-error";
  if (!facts.ok) return [failureOf(verdict, facts.finding), verdict];
  if (!runs.ok) return [failureOf(verdict, runs.finding), verdict];
  return [failureOf("not-run", missingFunction(facts.value)), "no function"];
}

function reviewOf(outcome: ProblemOutcome, prepared: Prepared): Review {
  const { problem, cases, review } = outcome;
  if (review) {
    return {
      failure: review.failure && withPlace(review.failure, outcome, prepared),
      mistakes: review.mistakes.map((mistake) => withPlace(mistake, outcome, prepared)),
    };
  }
  const [failure, cause] = whyNotRun(outcome, prepared);
  const visible = cases.filter(({ hidden }) => !hidden).map(({ name }) => name);
  const mistake: Mistake = {
    id: mistakeId("not-run", cause),
    kind: "not-run",
    ...failure,
    cost: problem.points,
    costReason: "A program that cannot be run earns nothing.",
    cases: visible,
    hiddenCases: cases.length - visible.length,
  };
  return { failure, mistakes: [mistake] };
}

export function problemResult(outcome: ProblemOutcome, prepared: Prepared): ProblemResult {
  const { problem, cases, runs, review } = outcome;
  const { failure, mistakes } = reviewOf(outcome, prepared);
  const played = review && runs.ok ? runs.value.played : [];
  const verdicts = new Map(played.map(({ testCase, verdict }) => [testCase, verdict]));
  const judged = cases.map((testCase) => ({
    name: testCase.name,
    verdict: verdicts.get(testCase) ?? (review ? undefined : failure?.verdict) ?? "not-run",
    hidden: testCase.hidden,
  }));
  const all = (...wanted: Verdict[]): boolean => judged.every(({ verdict }) => wanted.includes(verdict));
  return {
    id: problem.id,
    status: all("pass") ? "pass" : all("pass", "near") ? "near" : all("not-run") ? "missing" : "fail",
    score: sumOf([problem.points, ...mistakes.map(({ cost }) => -cost)]),
    maxScore: problem.points,
    file: prepared.found.get(problem.file)?.path,
    untouched: prepared.isUntouched(problem),
    cases: judged,
    failure,
    mistakes,
  };
}
