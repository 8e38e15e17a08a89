import type { Result } from "./result-schema.js";

export type {
  Failure,
  Mark,
  ProblemResult,
  RequirementResult,
  Result,
  SourcePlace,
  Step,
  Verdict,
} from "./result-schema.js";

export function isAllWell({ problems, requirements }: Result): boolean {
  return problems.every(({ status }) => status === "pass") && requirements.every(({ met }) => met);
}
