// The types of a result, and small questions about one.
import type { MistakeKind, MistakePlace, ProblemResult, Result } from "./result-schema.js";

export type {
  Failure,
  ForStaff,
  Ledger,
  Loss,
  Mark,
  Mistake,
  MistakeKind,
  MistakePlace,
  ProblemResult,
  RequirementResult,
  Result,
  SourcePlace,
  Step,
  Verdict,
} from "./result-schema.js";

const SLIPS: readonly MistakeKind[] = ["wording", "spacing", "colour", "extra-line", "missing-line", "line-order"];

/** A slip is a mistake of presentation. Any other mistake is a bug. */
export function isSlip(kind: MistakeKind): boolean {
  return SLIPS.includes(kind);
}

/** The status says whether the output was right. A report also has to show a rule that took the problem's points. */
export function shownStatus({ status, mistakes }: ProblemResult): ProblemResult["status"] {
  return mistakes.some(({ kind }) => kind === "rule") ? "fail" : status;
}

export function isAllWell({ problems, requirements }: Result): boolean {
  return problems.every((problem) => shownStatus(problem) === "pass") && requirements.every(({ met }) => met);
}

export function isPlaceToChange({ role }: MistakePlace): boolean {
  return role === "proved" || role === "guess";
}

/** What an automatic mend is known by. It stays the same through a regrade. */
export function lineKey({ file, line }: { file: string; line: number }): string {
  return `${file}:${line}`;
}
