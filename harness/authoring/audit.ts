// Finds wrong programs that an assignment's cases would let through.
import { availableParallelism } from "node:os";
import type { Assignment } from "../assignment/assignment.js";
import type { ProblemSpec } from "../assignment/manifest-schema.js";
import { UsageError } from "../errors.js";
import { buildReference, Prepared, referenceOf } from "../grading/prepare.js";
import { factsOf } from "../grading/review.js";
import { settingFor } from "../grading/setting.js";
import type { Mutant, Runner } from "../languages/language.js";
import type { Launcher } from "../sandbox/launcher.js";
import { Sandbox } from "../sandbox/sandbox.js";
import { submissionOf } from "../submission/submission.js";
import type { Event } from "../transcript/events.js";
import { type Comparison, candidateScripts, firstFailed, goldensFor, shrink } from "./search.js";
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
  /** Under by-mistake: how many mutants of the logic are caught, and those of them that cost only a slip. */
  logic?: { caught: number; forWording: Mutant[] };
}

async function auditProblem(assignment: Assignment, problem: ProblemSpec, sandboxes: Sandbox[]): Promise<Audit> {
  const files = referenceOf(assignment).files;
  const reference = await buildReference(assignment, problem);
  const prepared = new Prepared(assignment, referenceOf(assignment));
  const comparisons = sandboxes.map(
    (sandbox): Comparison => ({ sandbox, reference, setting: settingFor(assignment.manifest, problem) }),
  );
  const [first] = comparisons as [Comparison];
  const cases = assignment.cases.get(problem.id) ?? [];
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
  const byMistake = assignment.manifest.marking === "by-mistake";
  const disguised: [order: number, Mutant][] = [];
  let mutants = 0;
  let ofLogic = 0;
  const work = async (comparison: Comparison): Promise<void> => {
    for (const [order, mutant] of queue) {
      const mutated = submissionOf([...files, [mutant.at.file, mutant.text]]);
      const built = await new Prepared(assignment, mutated).build(problem);
      if (!built.ok) continue;
      mutants++;
      const program = built.value;
      const failedVisible = await firstFailed(visible, program, comparison);
      const failed = failedVisible ?? (await firstFailed(hidden, program, comparison));
      if (byMistake && failed && mutant.ofLogic) {
        ofLogic++;
        if (await passesForWording(program, failed, cases, factsOf(cases, problem), comparison))
          disguised.push([order, mutant]);
      }
      if (failedVisible) continue;
      const caughtByHidden = failed !== undefined;
      // A hidden case is never made visible. The search finds a run of its own.
      searched ??= goldensFor(candidateScripts(problem, cases, constants), comparison).then((runs) =>
        runs.sort((a, b) => a.length - b.length),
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
  const survivors = found.map(([, survivor]) => survivor);
  return { problem, mutants, survivors, logic: byMistake ? { caught: ofLogic, forWording } : undefined };
}

/** Mutation testing of the cases, one problem at a time. */
export async function* audit(assignment: Assignment, launcher: Launcher): AsyncGenerator<Audit> {
  const sandboxes = Array.from({ length: Math.min(availableParallelism(), 4) }, () => new Sandbox(launcher));
  try {
    for (const problem of assignment.manifest.problems) yield await auditProblem(assignment, problem, sandboxes);
  } finally {
    await Promise.all(sandboxes.map((sandbox) => sandbox.close()));
  }
}
