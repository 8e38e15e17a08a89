// What the parts of a manifest are called, once their defaults are filled in.
import type { ProblemSpec } from "./manifest-schema.js";
import type { Requirement } from "./requirement-schema.js";

/** The function that a problem's cases call. Programs and pages have none. */
export function functionOf(problem: ProblemSpec): string | undefined {
  return problem.kind === "prints" || problem.kind === "returns" ? (problem.function ?? problem.id) : undefined;
}

export function requirementId(requirement: Requirement): string {
  return requirement.id ?? requirement.check;
}

export function requirementPart(requirement: Requirement): string {
  return requirement.part ?? requirementId(requirement);
}
