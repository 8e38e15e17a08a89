// Why a problem's program could not be run at all.
import type { ProblemSpec } from "../assignment/manifest-schema.js";
import { missingFunction } from "../judge/explain/not-run.js";
import type { Finding, Outcome } from "../languages/finding.js";
import type { Prepared } from "./prepare.js";

/** `built` is what came of building it. If that went well, it is the function that is missing. */
export async function whyNotRun(
  problem: ProblemSpec,
  built: Outcome<unknown>,
  prepared: Prepared,
): Promise<Finding & { verdict: "compile-error" | "not-run" }> {
  const verdict = prepared.absence(problem) ? "not-run" : "compile-error";
  const facts = await prepared.read(problem);
  if (!facts.ok) return { ...facts.finding, verdict };
  return built.ok ? { ...missingFunction(facts.value), verdict: "not-run" } : { ...built.finding, verdict };
}
