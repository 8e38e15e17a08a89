// Finds the mistakes that a student's kit could not have shown them, since the assignment has been corrected since.
import type { Assignment } from "../assignment/assignment.js";
import { problemNamed } from "../assignment/assignment.js";
import { editionOfKit } from "../assignment/edition.js";
import { sum } from "../collections.js";
import { digest } from "../digest.js";
import { isMarkedByProof } from "../grading/program-version.js";
import { hundredths, sumOf } from "../marks/points.js";
import type { Mistake, ProblemResult, Result } from "../result/result.js";
import { mistakeTitle } from "../result/titles.js";
import type { StoredResult, UnseenMistake } from "../results-folder/store.js";
import type { Edition } from "../submission/edition-file.js";

/** Where each case earns its own points, what some cases of a mistake cost. */
function costOfCases(
  names: readonly string[],
  { id, maxScore, cases: judged }: ProblemResult,
  { cases, manifest }: Assignment,
): number {
  const all = cases.get(id) ?? [];
  const isNear = (name: string): boolean => judged.some((own) => own.name === name && own.verdict === "near");
  const lost = all
    .filter(({ name }) => names.includes(name))
    .map(({ name, weight }) => weight * (isNear(name) ? 1 - manifest.near / 100 : 1));
  return hundredths((maxScore * sum(lost)) / sum(all.map(({ weight }) => weight))) / 100;
}

/** Undefined where the kit showed the mistake in another case, and it would cost the same without these. */
function costWithout(
  names: readonly string[],
  mistake: Mistake,
  result: ProblemResult,
  assignment: Assignment,
): number | undefined {
  if (names.length === mistake.cases.length) return 0;
  const problem = problemNamed(assignment.manifest, result.id);
  const isByCase = !isMarkedByProof({ assignment, problem }) && !problem.allOrNothing;
  return isByCase ? Math.max(0, sumOf([mistake.cost, -costOfCases(names, result, assignment)])) : undefined;
}

export function oldKitOf(result: Result, theirs: Edition | undefined, assignment: Assignment): StoredResult["oldKit"] {
  const ours = editionOfKit(assignment);
  // Forgiving a problem that the kit lacked altogether would give its points for nothing.
  const hasProblem = (id: string): boolean => Object.keys(theirs ?? {}).some((name) => name.startsWith(`${id}/`));
  const problems = result.problems.filter(({ id, untouched }) => hasProblem(id) && !untouched);
  const mistakes = problems.flatMap((problem) =>
    problem.mistakes.flatMap((mistake): UnseenMistake[] => {
      const cases = mistake.cases.filter((name) => theirs?.[`${problem.id}/${name}`] !== ours[`${problem.id}/${name}`]);
      // Any kit shows that a program cannot be run.
      const isShown = cases.length === 0 || mistake.kind === "not-run";
      const cost = isShown ? undefined : costWithout(cases, mistake, problem, assignment);
      return cost === undefined
        ? []
        : [{ problem: problem.id, mistake: mistake.id, title: mistakeTitle(mistake), cases, cost }];
    }),
  );
  return mistakes.length > 0 ? { edition: digest(JSON.stringify(theirs)).slice(0, 8), mistakes } : undefined;
}
