// A requirement on `main` is not met by a file that does not work when it is run.
import type { Manifest } from "../assignment/manifest-schema.js";
import type { Requirement } from "../assignment/requirement-schema.js";
import { type Assessment, costing, lossOf } from "./assessment.js";
import type { Evidence } from "./evidence.js";

/** The problems whose start a requirement covers. Marks by case stay as they were released, and get a note instead. */
function problemsOf(requirement: Requirement, { marking }: Manifest): readonly string[] {
  if (marking !== "by-mistake") return [];
  if (requirement.check === "test-calls") return requirement.problems;
  return requirement.check === "main-untouched" ? [requirement.problem] : [];
}

export function isStartRequired(manifest: Manifest, problem: string): boolean {
  return manifest.requirements.some((requirement) => problemsOf(requirement, manifest).includes(problem));
}

/** Adds to an assessment the files that do not start. Each costs its share of what the requirement has left. */
export async function withStarts(
  assessment: Assessment,
  requirement: Requirement,
  evidence: Evidence,
): Promise<Assessment> {
  const problems = problemsOf(requirement, evidence.manifest);
  const faults = (await Promise.all(problems.map(evidence.startFault))).filter((fault) => fault !== undefined);
  const { shortfalls } = costing(faults, ((1 - lossOf(assessment)) * faults.length) / problems.length);
  return { ...assessment, shortfalls: [...shortfalls, ...assessment.shortfalls] };
}
