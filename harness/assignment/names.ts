// What the parts of a manifest are called, once their defaults are filled in.
import type { FunctionProblem, PageProblem, ProblemSpec } from "./manifest-schema.js";
import type { Requirement } from "./requirement-schema.js";

export function isFunctionProblem(problem: ProblemSpec): problem is FunctionProblem {
  return problem.kind === "prints" || problem.kind === "returns";
}

/** The function that a problem's cases call. Programs and pages have none. */
export function functionOf(problem: ProblemSpec): string | undefined {
  return isFunctionProblem(problem) ? (problem.function ?? problem.id) : undefined;
}

export function isSuite({ kind }: ProblemSpec): boolean {
  return kind === "tests" || kind === "student-tests";
}

/** Whether the cases call into the file, rather than run it. The statements that start it are then left out. */
export function isCalledInto(problem: ProblemSpec): boolean {
  return isFunctionProblem(problem) || problem.kind === "script" || problem.kind === "tests";
}

export function parametersOf(problem: ProblemSpec): string[] {
  return isFunctionProblem(problem) ? problem.parameters : [];
}

/** What a case can click and watch. Only a page has any. */
export function controlsOf(problem: ProblemSpec): Pick<PageProblem, "buttons" | "watch"> {
  return problem.kind === "page" ? problem : { buttons: {}, watch: {} };
}

export function requirementId(requirement: Requirement): string {
  return requirement.id ?? requirement.check;
}

export function requirementPart(requirement: Requirement): string {
  return requirement.part ?? requirementId(requirement);
}

/** The ids of the problems that a requirement is limited to. Most checks name one, and those that name none take all. */
export function problemsNamedBy(requirement: Requirement): string[] {
  if (requirement.check === "test-calls") return requirement.problems;
  return "problem" in requirement ? [requirement.problem] : [];
}

/** Whether its goldens come from the manifest alone: from its tests, or from the output that each case expects. */
export function needsNoReference({ kind, cases, generate }: ProblemSpec): boolean {
  const isAllExpected = cases.length > 0 && cases.every(({ expected }) => expected !== undefined);
  return kind === "tests" || (isAllExpected && generate.length === 0);
}

/** An expected output does not show when a line was read or a die rolled, so all that is judged is what was printed. */
export function isJudgedByOutput({ cases }: Pick<ProblemSpec, "cases">): boolean {
  return cases.some(({ expected }) => expected !== undefined);
}

/** Whether `expected` is only something to look for in the output. */
export function isSearchedFor({ match }: ProblemSpec): boolean {
  return match === "contains" || match === "pattern";
}
