// A student's program with some mends made in it, or none, and what came of running it.
import type { Assignment, Case } from "../assignment/assignment.js";
import type { ProblemSpec } from "../assignment/manifest-schema.js";
import { isSearchedFor } from "../assignment/names.js";
import { type Assessment, assess, type Background } from "../judge/assess.js";
import { losesAResult } from "../judge/compare.js";
import type { Patch, Pitfall, Spot } from "../languages/edits.js";
import type { Finding, Outcome } from "../languages/finding.js";
import type { Runner } from "../languages/language.js";
import { patched, placeBefore } from "../mends/patches.js";
import type { Place } from "../transcript/events.js";
import type { CaseSandbox } from "./case-sandbox.js";
import { valuesIn } from "./own-words.js";
import type { Prepared } from "./prepare.js";
import { type PlayedCase, ProblemRuns } from "./problem-runs.js";
import { whyNotRun } from "./why-not-run.js";

/** One small change that was proved by running it. Its places are in the files as they were handed in. */
export interface Mend {
  patches: Patch[];
  at: Spot;
  pitfall?: Pitfall;
  /** How many tokens it changes. */
  size: number;
  /** For a person's change, how many mistakes it mends. */
  counts?: number;
}

export interface Ran {
  runs: ProblemRuns;
  assessment: Assessment<PlayedCase>;
}

export interface Version {
  mends: readonly Mend[];
  prepared: Prepared;
  ran: Ran | undefined;
  /** Why it could not be run, if it could not. */
  obstacle?: Finding & { verdict: "compile-error" | "not-run" };
}

/** What every version of one program shares. */
export interface Subject {
  assignment: Assignment;
  problem: ProblemSpec;
  /** Those that are run. */
  cases: readonly Case[];
  /** The one case that was asked for, if only one was. The other visible ones are run too, to tell what is wrong. */
  only?: Case;
  /** The submission as it was handed in. */
  prepared: Prepared;
  sandbox: CaseSandbox;
  starter(): Promise<Background["starter"]>;
}

export function patchesOf(mends: readonly Mend[]): Patch[] {
  return mends.flatMap(({ patches }) => patches);
}

export function isMarkedByProof({ assignment, problem }: Pick<Subject, "assignment" | "problem">): boolean {
  return assignment.manifest.marking === "by-mistake" && problem.kind !== "tests" && !isSearchedFor(problem);
}

/** A place in a version, as a place in the files that were handed in. */
export function asHandedIn<Where extends Place>(place: Where, { mends }: Version, { prepared }: Subject): Where {
  return placeBefore(place, prepared.submission.files, patchesOf(mends));
}

export function preparedWith(patches: readonly Patch[], { prepared }: Subject): Prepared {
  return prepared.withFiles(patched(prepared.submission.files, patches));
}

async function assessed(runs: ProblemRuns, prepared: Prepared, subject: Subject): Promise<Ran> {
  const asks = isMarkedByProof(subject);
  const hasMisses = runs.played.some(({ comparison }) => losesAResult(comparison));
  const assessment = assess(runs.played, {
    key: runs.setting.key(),
    starter: asks && hasMisses ? await subject.starter() : new Map(),
    isWritten: valuesIn([...(await prepared.sourcesOf(subject.problem)).values()]),
    asks,
  });
  return { runs, assessment };
}

/** `runs` are those of the submission's own build, or the reason that it had none. */
export async function versionOf(
  mends: readonly Mend[],
  prepared: Prepared,
  runs: Outcome<ProblemRuns>,
  subject: Subject,
): Promise<Version> {
  if (runs.ok && !runs.value.noFunction) return { mends, prepared, ran: await assessed(runs.value, prepared, subject) };
  return { mends, prepared, ran: undefined, obstacle: await whyNotRun(subject.problem, runs, prepared) };
}

async function runsOf(runner: Runner, prepared: Prepared, subject: Subject): Promise<ProblemRuns> {
  const { assignment, problem, cases, only, sandbox } = subject;
  const runs = new ProblemRuns(assignment, problem, runner, await prepared.wordsOf(problem));
  runs.countLoops();
  const isSecret = ({ hidden }: Case): boolean => hidden && only === undefined;
  for (const secret of [false, true])
    await runs.run(
      sandbox,
      cases.filter((testCase) => isSecret(testCase) === secret),
      secret,
    );
  return runs;
}

/** Builds the program with these mends, and runs it on every case just as a submission is. */
export async function versionWith(mends: readonly Mend[], subject: Subject): Promise<Version> {
  const prepared = preparedWith(patchesOf(mends), subject);
  const built = await prepared.buildForMarks(subject.problem);
  const runs = built.ok ? { ...built, value: await runsOf(built.value, prepared, subject) } : built;
  return versionOf(mends, prepared, runs, subject);
}
