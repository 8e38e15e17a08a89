// Finds wrong programs that an assignment's cases would let through.
import { availableParallelism } from "node:os";
import type { Assignment } from "../assignment/assignment.js";
import type { ProblemSpec } from "../assignment/manifest-schema.js";
import { isSearchedFor } from "../assignment/names.js";
import { UsageError } from "../errors.js";
import { buildReference, isSolved, Prepared, preparedToRun, referenceOf } from "../grading/prepare.js";
import { isMarkedByProof } from "../grading/program-version.js";
import { settingFor } from "../grading/rules-and-limits.js";
import type { Mutant, Runner } from "../languages/language.js";
import type { Launcher } from "../sandbox/launcher.js";
import { Sandbox } from "../sandbox/sandbox.js";
import { submissionOf } from "../submission/submission.js";
import type { Event } from "../transcript/events.js";
import { auditBugs, type BugAudit } from "./audit-bugs.js";
import { type Comparison, candidateScripts, firstFailed, goldensFor, isLikeOwn, shrink } from "./search.js";
import { passesForWording } from "./wording-check.js";

/** A mutant that gets full marks on the visible cases. */
export interface Survivor {
  mutant: Mutant;
  caughtByHidden: boolean;
  /** A run of the reference that the mutant fails. Without one, the two may be equivalent. */
  witness?: Event[];
}

export interface Audit {
  problem: ProblemSpec;
  mutants: number;
  survivors: Survivor[];
  /** Most of the mutants pass every case, so the cases show little, whatever the search found. */
  mostLive: boolean;
  /** Under by-mistake: how many mutants of the logic are caught, and those of them that cost only a slip. */
  logic?: { caught: number; forWording: Mutant[] };
}

async function auditProblem(
  assignment: Assignment,
  problem: ProblemSpec,
  launcher: Launcher,
  sandboxes: Sandbox[],
): Promise<Audit> {
  const files = referenceOf(assignment).files;
  const reference = await buildReference(assignment, problem, launcher);
  const prepared = new Prepared(assignment, referenceOf(assignment));
  const cases = assignment.cases.get(problem.id) ?? [];
  const setting = settingFor(assignment.manifest, problem, cases);
  const comparisons = sandboxes.map((sandbox): Comparison => ({ sandbox, reference, setting }));
  const [first] = comparisons as [Comparison];
  const goldens = (hidden: boolean): Event[][] =>
    cases
      .filter((testCase) => testCase.hidden === hidden)
      .map(({ golden }) => golden)
      .sort((a, b) => a.length - b.length);
  const [visible, hidden] = [goldens(false), goldens(true)];
  // Against stale goldens, every mutant would look caught.
  if (await firstFailed([...visible, ...hidden], reference, first)) {
    throw new UsageError(`The reference fails its own goldens for ${problem.id}. Run \`dicegrade record\` first.`);
  }
  const facts = await prepared.read(problem);
  const constants = facts.ok ? facts.value.wholeNumbers() : [];
  let searched: Promise<Event[][]> | undefined;

  const queue = (await prepared.code.mutants(prepared.pathsOf(problem))).entries();
  const found: [order: number, Survivor, Runner][] = [];
  const byMistake = isMarkedByProof({ assignment, problem });
  const disguised: [order: number, Mutant][] = [];
  let mutants = 0;
  let ofLogic = 0;
  const work = async (comparison: Comparison): Promise<void> => {
    for (const [order, mutant] of queue) {
      const mutated = submissionOf([...files, [mutant.at.file, mutant.text]]);
      const built = await preparedToRun(assignment, mutated, launcher).build(problem);
      if (!built.ok) continue;
      mutants++;
      const program = built.value;
      const failedVisible = await firstFailed(visible, program, comparison);
      const failed = failedVisible ?? (await firstFailed(hidden, program, comparison));
      if (byMistake && failed && mutant.ofLogic) {
        ofLogic++;
        if (await passesForWording(program, failed, cases, comparison)) disguised.push([order, mutant]);
      }
      if (failedVisible) continue;
      const caughtByHidden = failed !== undefined;
      // A hidden case is never made visible. The search finds a run of its own.
      searched ??= goldensFor(candidateScripts(problem, assignment, constants), comparison).then((runs) =>
        runs.filter((run) => isLikeOwn(run, visible, problem)).sort((a, b) => a.length - b.length),
      );
      found.push([
        order,
        { mutant, caughtByHidden, witness: (await firstFailed(await searched, program, comparison))?.golden },
        program,
      ]);
    }
  };
  await Promise.all(comparisons.map(work));

  const witnesses: Event[][] = [];
  for (const [, survivor, program] of found.sort(([a], [b]) => a - b)) {
    // One new case often catches several.
    const shared = (await firstFailed(witnesses, program, first))?.golden;
    survivor.witness = shared ?? (survivor.witness && (await shrink(survivor.witness, program, first)));
    if (survivor.witness && !shared) witnesses.push(survivor.witness);
  }
  const forWording = disguised.sort(([a], [b]) => a - b).map(([, mutant]) => mutant);
  const all = found.map(([, survivor]) => survivor);
  // Text that the problem leaves free is meant to change nothing.
  const isFree =
    problem.prompts === "free" ||
    problem.match === "numbers" ||
    isSearchedFor(problem) ||
    problem.printing === "ignored";
  const hasMessages = problem.kind === "tests" || cases.some(({ script }) => script.throws || script.mayExit);
  const survivors = all.filter(
    ({ mutant, witness, caughtByHidden }) => mutant.ofLogic || witness || caughtByHidden || !(isFree || hasMessages),
  );
  mutants -= all.length - survivors.length;
  const mostLive = survivors.filter(({ caughtByHidden }) => !caughtByHidden).length * 2 > mutants;
  return { problem, mutants, survivors, mostLive, logic: byMistake ? { caught: ofLogic, forWording } : undefined };
}

/** Mutation testing of the cases, one problem at a time. */
export async function* audit(assignment: Assignment, launcher: Launcher): AsyncGenerator<Audit | BugAudit> {
  const sandboxes = Array.from({ length: Math.min(availableParallelism(), 4) }, () => new Sandbox(launcher));
  try {
    referenceOf(assignment);
    for (const problem of assignment.manifest.problems.filter((own) => isSolved(assignment, own)))
      yield await (problem.kind === "student-tests"
        ? auditBugs(assignment, problem, sandboxes[0] as Sandbox)
        : auditProblem(assignment, problem, launcher, sandboxes));
  } finally {
    await Promise.all(sandboxes.map((sandbox) => sandbox.close()));
  }
}
