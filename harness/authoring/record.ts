// Runs the reference, and writes the goldens.
import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Draft } from "../assignment/assignment.js";
import { goldenPath, goldensFolder } from "../assignment/cases.js";
import { expectedGolden } from "../assignment/expected-golden.js";
import type { ProblemSpec } from "../assignment/manifest-schema.js";
import { isJudgedByOutput, isSuite, needsNoReference } from "../assignment/names.js";
import { type PlannedCase, plannedCases } from "../assignment/scripts.js";
import { UsageError } from "../errors.js";
import { readText } from "../files/decode.js";
import { writeWhole } from "../files/write-whole.js";
import { buildReference, buildStarter, isSolved, refuseKit } from "../grading/prepare.js";
import { limitsFor } from "../grading/rules-and-limits.js";
import type { Runner } from "../languages/language.js";
import type { Launcher } from "../sandbox/launcher.js";
import { Sandbox } from "../sandbox/sandbox.js";
import type { Run } from "../transcript/events.js";
import { formatGolden, isGolden, parseGolden } from "../transcript/golden.js";
import { failureOf, faultsOfProblem, misfitOf, misfitsText } from "./misfits.js";
import { type Recording, recordSuites, USE_A_RUNNER } from "./record-suites.js";

/** A golden that is not what the reference gives. It has no `before` when new, and no `after` when stray. */
export interface Change {
  path: string;
  before?: string;
  after?: string;
}

/** Once this many cases of a problem have had to be stopped, the rest would only add to the wait. */
const MOST_STOPPED = 2;

async function recordCases(recording: Recording, draft: Draft, problem: ProblemSpec): Promise<void> {
  const { reference, sandbox, variation, misfits } = recording;
  const cases = plannedCases(problem, draft.attached).filter(({ expected }) => expected === undefined);
  const scripts = cases.map(({ script }) => ({ ...script(), variation, notesWants: true }));
  const runs: Run[] = [];
  const before = misfits.length;
  for await (const run of reference.runs(sandbox, scripts, { limits: limitsFor(draft.manifest, problem) })) {
    const planned = cases[runs.push(run) - 1] as PlannedCase;
    const misfit = misfitOf(run, planned, problem, draft, reference);
    const advice =
      problem.kind === "student-tests" && !problem.runner && failureOf(run, problem, draft, reference)
        ? ` ${USE_A_RUNNER}`
        : "";
    if (misfit) misfits.push({ ...misfit, why: misfit.why + advice, problem, key: planned.key, name: planned.name });
    recording.goldens.set(goldenPath(draft, problem, planned.name), formatGolden(run.events));
    if (runs.filter(({ ending }) => ending.reason === "timeout").length >= MOST_STOPPED) break;
  }
  if (misfits.length === before && !isJudgedByOutput(problem))
    for (const why of faultsOfProblem(runs, problem, draft)) misfits.push({ why, problem, key: [] });
}

async function buildToRecord(draft: Draft, problem: ProblemSpec, launcher: Launcher): Promise<Runner> {
  try {
    return await (isSolved(draft, problem) ? buildReference : buildStarter)(draft, problem, launcher);
  } catch (error) {
    const mayNeedRunner = error instanceof UsageError && isSuite(problem) && !problem.runner;
    throw mayNeedRunner ? new UsageError(`${error.message} ${USE_A_RUNNER}`) : error;
  }
}

/**
 * Every golden as the reference gives it now, by its path. This is the same path that grading takes. `tell` is given
 * anything that the author should know of.
 */
export async function recordGoldens(
  draft: Draft,
  launcher: Launcher,
  { variation, tell = () => {} }: Partial<Pick<Recording, "variation" | "tell">> = {},
): Promise<Map<string, string>> {
  refuseKit(draft);
  const shared = { goldens: new Map<string, string>(), misfits: [], sandbox: new Sandbox(launcher), variation, tell };
  try {
    for (const problem of draft.manifest.problems) {
      for (const planned of plannedCases(problem, draft.attached).filter(({ expected }) => expected !== undefined))
        shared.goldens.set(goldenPath(draft, problem, planned.name), formatGolden(expectedGolden(planned)));
      if (problem.kind !== "tests" && needsNoReference(problem)) continue;
      const recording: Recording = { ...shared, reference: await buildToRecord(draft, problem, launcher) };
      await (problem.kind === "tests" ? recordSuites : recordCases)(recording, draft, problem);
    }
  } finally {
    await shared.sandbox.close();
  }
  // A varied run is only compared with a golden, so what is wrong with it shows there.
  if (shared.misfits.length > 0 && !variation) throw new UsageError(misfitsText(shared.misfits, draft));
  return shared.goldens;
}

/** An older golden may spell the same values differently. */
function saysTheSame(before: string | undefined, after: string | undefined): boolean {
  if (before?.trimEnd() === after?.trimEnd()) return true;
  try {
    return (
      before !== undefined &&
      /^=/m.test(before) &&
      before.startsWith(formatGolden([])) &&
      formatGolden(parseGolden(before, "")) === after
    );
  } catch (error) {
    if (error instanceof UsageError) return false;
    throw error;
  }
}

export function changesTo(draft: Draft, goldens: ReadonlyMap<string, string>): Change[] {
  const root = goldensFolder(draft);
  const stored = existsSync(root)
    ? readdirSync(root, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".golden"))
    : [];
  const paths = stored.map((name) => join(root, name));
  // A file of someone's own that merely ends in .golden is not a stray one, and neither is one of a lender's.
  const isStray = (path: string): boolean => !draft.lender && isGolden(readText(path));
  const present = new Set(paths.filter((path) => goldens.has(path) || isStray(path)));
  // Removals come first: where the disk ignores letter case, a renamed case's old file is its new one.
  return [...new Set([...[...present].filter((path) => !goldens.has(path)), ...goldens.keys()])]
    .map((path) => ({ path, before: present.has(path) ? readText(path) : undefined, after: goldens.get(path) }))
    .filter(({ before, after }) => !saysTheSame(before, after));
}

export function applyChanges(changes: readonly Change[]): void {
  for (const { path, after } of changes) {
    if (after === undefined) rmSync(path);
    else writeWhole(path, after, { durable: false });
  }
}
