// Phrases that every report shares.
import type {
  Failure,
  Mistake,
  MistakeKind,
  ProblemResult,
  RequirementResult,
  Result,
  Step,
} from "../result/result.js";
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
export function isFreshStart({ problems, flags }: Result): boolean {
  return problems.every(({ untouched }) => untouched) && !flags.some(({ code }) => code === "ungraded-code");
}

/** What else is wrong with a file can wait while it is still the starter, or does not compile. */
export function filesForLater(problems: readonly ProblemResult[]): (string | undefined)[] {
  return problems.flatMap(({ untouched, file, failure }) => {
    if (failure?.verdict === "compile-error") return [file, failure.places[0]?.file];
    return untouched ? [file] : [];
  });
}

export function findingLine({ message, place, cost }: RequirementResult["findings"][number]): string {
  return located(place, message) + (cost ? ` (${signed(-cost)})` : "");
}

const TITLES: Record<MistakeKind, string> = {
  wording: "Wording",
  spacing: "Spacing",
  colour: "Colour codes",
  "extra-line": "An extra line",
  "missing-line": "A missing line",
  "line-order": "Lines out of order",
  "wrong-value": "A wrong value",
  "wrong-step": "A wrong step",
  dice: "Wrong dice",
  input: "Reading input",
  crash: "A crash",
  limit: "Never stops",
  "not-run": "Missing",
};

export function mistakeTitle({ kind, verdict }: Mistake): string {
  return verdict === "compile-error" ? "Does not compile" : TITLES[kind];
}

/** Such as "3 cases and 2 hidden ones". */
export function failedCases({ cases, hiddenCases }: Mistake): string {
  if (cases.length === 0) return count(hiddenCases, "hidden case");
  return count(cases.length, "case") + (hiddenCases > 0 ? ` and ${count(hiddenCases, "hidden one")}` : "");
}

/** The first expected line and the program's own, in one phrase. A page's message already gives both. */
export function comparisonText(mistake: Mistake): string {
  const [[expected], [actual]] = [mistake.expected, mistake.actual];
  if (!hasComparison(mistake) || expected?.kind === "showed") return "";
  const quoted = (step: Step | undefined): string => {
    if (!step || step.kind === "called") return "nothing more";
    if (step.kind === "typed" || step.kind === "waited") return "a read of input";
    if (step.kind === "rolled") return "a roll";
    return step.text.trim() === "" ? "a blank line" : `"${step.text}"`;
  };
  if (mistake.kind === "extra-line") return `It prints ${quoted(actual)}.`;
  if (mistake.kind === "missing-line") return `It leaves out ${quoted(expected)}.`;
  return `Expected ${quoted(expected)}, and got ${quoted(actual)}.`;
}
