// Which problems and cases a run is about.
import { type Assignment, type Case, problemNamed } from "../assignment/assignment.js";
import type { ProblemSpec } from "../assignment/manifest-schema.js";
import { UsageError } from "../errors.js";
import { caseHandle } from "../transcript/case-handle.js";
import { nearest } from "../words.js";

/** Part of an assignment to judge. With either set, requirements and the mark are left out. */
export interface Selection {
  problem?: string;
  case?: string;
}

export function isWhole(selection: Selection): boolean {
  return selection.problem === undefined && selection.case === undefined;
}

export function select({ manifest, cases }: Assignment, selection: Selection): [ProblemSpec, Case[]][] {
  const problems = selection.problem === undefined ? manifest.problems : [problemNamed(manifest, selection.problem)];
  const all = problems.map((problem): [ProblemSpec, Case[]] => [problem, cases.get(problem.id) ?? []]);
  const name = selection.case;
  if (name === undefined) return all;
  const isAsked = (spelling: string): boolean => spelling.toLowerCase() === name.toLowerCase();
  const chosen = all.flatMap(([problem, own]): [ProblemSpec, Case[]][] => {
    const testCase =
      own.find((candidate) => candidate.name === name) ??
      own.find(({ name: own }) => [own, caseHandle(own)].some(isAsked));
    return testCase ? [[problem, [testCase]]] : [];
  });
  if (chosen.length > 0) return chosen;
  throw new UsageError(
    `There is no case "${name}". Did you mean ${nearest(
      name,
      all.flatMap(([, own]) => own.map((testCase) => testCase.name)),
    )}?`,
  );
}
