// Puts one problem's result together from its runs, or from the reason that it had none.
import type { Case } from "../assignment/assignment.js";
import type { ProblemSpec } from "../assignment/manifest-schema.js";
import { isSuite } from "../assignment/names.js";
import { findingText, type Outcome } from "../languages/finding.js";
import type { SourceFacts } from "../languages/source-facts.js";
import { sumOf } from "../marks/points.js";
import type { ProblemResult, Verdict } from "../result/result.js";
import type { Prepared } from "./prepare.js";
import type { ProblemMistakes } from "./problem-mistakes.js";
import type { ProblemRuns } from "./problem-runs.js";

const MOST_WARNINGS = 5;

export interface ReadProblem {
  problem: ProblemSpec;
  cases: Case[];
  facts: Outcome<SourceFacts>;
}

/** All that became of one problem. */
export interface ProblemOutcome extends ReadProblem {
  runs: Outcome<ProblemRuns>;
  found: ProblemMistakes;
}

export function problemResult(outcome: ProblemOutcome, prepared: Prepared): ProblemResult {
  const { problem, cases, runs, found } = outcome;
  const { failure, mistakes } = found;
  const played = runs.ok && !runs.value.noFunction ? runs.value.played : [];
  const verdicts = new Map(played.map(({ testCase, verdict }) => [testCase, verdict]));
  const judged = cases.map((testCase) => ({
    name: testCase.name,
    verdict: verdicts.get(testCase) ?? (played.length > 0 ? undefined : failure?.verdict) ?? "not-run",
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
    forStaff: found.forStaff,
  };
}

/** Takes out what only staff may see. A test's name says what it expects, so a hidden one gets a number, unless it was asked for. */
export function forStudent(
  { forStaff: _secret, ...result }: ProblemResult,
  { problem, runs }: ProblemOutcome,
): ProblemResult {
  const wasAskedFor = runs.ok && runs.value.played.some(({ testCase, secret }) => testCase.hidden && !secret);
  if (!isSuite(problem) || wasAskedFor) return result;
  const hidden = result.cases.filter((own) => own.hidden).map(({ name }) => name);
  const kind = problem.kind === "tests" ? "test" : "bug";
  const shown = (name: string): string => (hidden.includes(name) ? `hidden ${kind} ${hidden.indexOf(name) + 1}` : name);
  const { cases, failure } = result;
  return {
    ...result,
    cases: cases.map((own) => ({ ...own, name: shown(own.name) })),
    failure: failure?.case === undefined ? failure : { ...failure, case: shown(failure.case) },
  };
}

/** The warnings of undefined behaviour that were not charged as mistakes. */
export function warningsIn(outcomes: readonly ProblemOutcome[]): string[] {
  const runs = outcomes.flatMap(({ runs }) => (runs.ok ? runs.value.played : [])).filter(({ secret }) => !secret);
  const warnings = new Set(runs.flatMap(({ run }) => run.warnings ?? []).map(findingText));
  return [...warnings].slice(0, MOST_WARNINGS);
}
