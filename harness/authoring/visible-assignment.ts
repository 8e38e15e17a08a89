// The assignment as a kit has it. It is built up from what students may have, so nothing else can slip in.
import { stringify } from "yaml";
import type { Assignment, Case } from "../assignment/assignment.js";
import { wantedFiles } from "../assignment/assignment.js";
import { type Companion, companionsOf, snapshotsPath } from "../assignment/attachments.js";
import type { FileSet } from "../assignment/file-set.js";
import { MANIFEST } from "../assignment/manifest.js";
import type { ProblemSpec } from "../assignment/manifest-schema.js";
import { isJudgedByOutput, isSuite, parametersOf } from "../assignment/names.js";
import { ROLE } from "../assignment/roles.js";
import { KEPT_MARK } from "../assignment/starter-files.js";
import { formatSuite, stampOf } from "../assignment/suite-goldens.js";
import { UsageError } from "../errors.js";
import { keyFor, readingFor } from "../grading/rules-and-limits.js";
import { formatGolden } from "../transcript/golden.js";

/** The instructor's tests, or the subject of the student's. */
export function shownCompanion(problem: ProblemSpec, { attached }: Assignment): Companion | undefined {
  const companions = companionsOf(problem, attached);
  return companions.get(ROLE.tests) ?? companions.get(ROLE.subject);
}

/** A kit's cases are played from their goldens. They have only the keys that a manifest asks for, or that judging reads. */
function caseKeys({ name, hint, weight, script }: Case, problem: ProblemSpec, judgesFiles: boolean): object {
  return {
    name,
    hint,
    weight,
    call: parametersOf(problem).length > 0 ? script.calls : undefined,
    expected: isJudgedByOutput(problem) ? "" : undefined,
    steps:
      problem.kind === "script"
        ? script.calls.map((step, place) => (script.throws?.includes(place) ? { throws: step } : step))
        : undefined,
    throws: problem.kind !== "script" && script.throws ? true : undefined,
    files: judgesFiles && problem.kind !== "page" ? {} : undefined,
  };
}

/** Adds the problem's goldens and its companion to `files`. */
function visibleProblem(problem: ProblemSpec, assignment: Assignment, files: FileSet): object {
  const { generate: _generate, hiddenTests: _hiddenTests, bugs: _bugs, ...keys } = problem;
  const cases = assignment.cases.get(problem.id) ?? [];
  const visible = cases.filter(({ hidden }) => !hidden);
  if (visible.length === 0)
    throw new UsageError(`${problem.id} has no visible case, so a kit could not check it. Add one under "cases".`);
  const companion = shownCompanion(problem, assignment);
  const path = `attached/${problem.id}/${companion?.name}${problem.runner ? KEPT_MARK : ""}`;
  if (companion) files.set(path, companion.text);
  if (companion?.snapshots !== undefined) files.set(snapshotsPath(path), companion.snapshots);
  if (companion && problem.kind === "tests") {
    files.set(
      `goldens/${problem.id}/tests.golden`,
      formatSuite(
        visible.map(({ golden }) => golden),
        stampOf(problem, companion),
      ),
    );
    return { ...keys, tests: path };
  }
  for (const { name, golden } of visible) files.set(`goldens/${problem.id}/${name}.golden`, formatGolden(golden));
  if (isSuite(problem)) return { ...keys, subject: path };
  const { judgesFiles } = readingFor(assignment.manifest, problem, cases);
  // A line that only a hidden case prints must not be named.
  const { unmatched } = keyFor(assignment.manifest, problem, visible);
  const [results, presentation] = [problem.results, problem.presentation].map((lines) =>
    lines?.filter((line) => !unmatched.includes(line)),
  );
  return { ...keys, results, presentation, cases: visible.map((testCase) => caseKeys(testCase, problem, judgesFiles)) };
}

export function visibleAssignment(assignment: Assignment, starter: FileSet): FileSet {
  const hasRunner = assignment.manifest.problems.some(({ runner }) => runner);
  const { isProgram } = assignment.starter.conventions;
  const staysAsItIs = (path: string): boolean =>
    !hasRunner ||
    assignment.manifest.given.includes(path) ||
    wantedFiles(assignment.manifest).some(({ name }) => name === path) ||
    (isProgram(path) && !path.includes("__mocks__"));
  const files: FileSet = new Map(
    [...starter].map(([path, content]) => [`starter/${path}${staysAsItIs(path) ? "" : KEPT_MARK}`, content]),
  );
  const { reference: _reference, starter: _starter, casesFrom: _casesFrom, ...rest } = assignment.manifest;
  const problems = rest.problems.map((problem) => visibleProblem(problem, assignment, files));
  // A rubric's items may give an interview's questions away.
  const staff = rest.staff.map(({ rubric: _rubric, ...part }) => part);
  return files.set(
    MANIFEST,
    stringify({ ...rest, kit: true, problems, staff }, { lineWidth: 0, aliasDuplicateObjects: false }),
  );
}
