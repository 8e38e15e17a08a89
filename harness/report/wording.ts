// Phrases that every report shares.
import type { Failure, ProblemResult, RequirementResult, Result, Step } from "../result/result.js";
import { count, located } from "../words.js";

export function outOf({ score, maxScore }: { score: number; maxScore: number }): string {
  return `${score}/${maxScore}`;
}

export function signed(points: number): string {
  return points > 0 ? `+${points}` : String(points);
}

export function caseSummary({ cases, status, failure }: ProblemResult): string {
  if (status === "missing") return "missing";
  if (failure?.verdict === "compile-error") return "does not compile";
  const having = (...verdicts: string[]): number => cases.filter(({ verdict }) => verdicts.includes(verdict)).length;
  const [passed, near, notRun] = [having("pass"), having("near"), having("not-run")];
  if (passed === cases.length) return `${count(passed, "case")} ${passed === 1 ? "passes" : "pass"}`;
  const failed = cases.length - passed - near - notRun;
  const parts = [
    failed && `${failed} failed`,
    near && `${near} nearly right`,
    notRun && `${notRun} not run`,
    `${passed} passed`,
  ];
  return parts.filter(Boolean).join(", ");
}

export function stepText({ kind, text }: Step): string {
  return kind === "waited" ? `(${text || "waits for input"})` : text;
}

/** The word in the margin beside a step. Printed lines have none. */
export function stepLabel({ kind }: Step): string {
  return kind === "printed" || kind === "waited" ? "" : kind;
}

export function hasComparison({ expected, actual }: Failure): boolean {
  return expected.length + actual.length > 0;
}

/** Nothing has been written yet, so a list of failures would tell the student nothing. */
export function isFreshStart({ problems }: Result): boolean {
  return problems.every(({ untouched }) => untouched);
}

export function findingLine({ message, place }: RequirementResult["findings"][number]): string {
  return located(place, message);
}
