// What a submission's runs showed to be unsound, though it changed nothing that is judged.
import { findingText } from "../languages/finding.js";
import type { ProblemOutcome } from "./problem-result.js";

const MOST_WARNINGS = 5;

export function warningsIn(outcomes: readonly ProblemOutcome[]): string[] {
  const runs = outcomes.flatMap(({ runs }) => (runs.ok ? runs.value.played : [])).filter(({ secret }) => !secret);
  const warnings = new Set(runs.flatMap(({ run }) => run.warnings ?? []).map(findingText));
  return [...warnings].slice(0, MOST_WARNINGS);
}
