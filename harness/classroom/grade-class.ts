// Grades a class into a results folder.

import { availableParallelism } from "node:os";
import { fingerprintOf } from "../assignment/assignment.js";
import type { Manifest } from "../assignment/manifest-schema.js";
import { digest } from "../digest.js";
import { explainError, UsageError } from "../errors.js";
import { requireContainment } from "../grading/containment.js";
import type { Grader } from "../grading/grader.js";
import { graderVersion } from "../installation.js";
import { filesToShow } from "../report/page-sources.js";
import { readHandIn } from "../submission/hand-in.js";
import type { Submission } from "../submission/submission.js";
import { openDownload } from "./downloads/download.js";
import type { HandInFiles } from "./downloads/hand-ins.js";
import { planRun } from "./plan.js";
import { type Published, publish } from "./publish.js";
import { ResultsFolder } from "./results-folder.js";
import type { StaffOptions } from "./staff/options.js";
import { settingsOf } from "./staff/settings.js";
import { handInsOfShard, isCurrent, type Store, type StoredClass, type StoredResult } from "./store.js";
import { gradingOf } from "./stored-assignment.js";

export interface ClassOptions extends StaffOptions {
  /** Whether native code may be graded without the operating system's isolation. */
  disposable?: boolean;
  out: string;
  jobs?: number;
  shard?: StoredClass["shard"];
}

export interface Progress {
  start(total: number): void;
  step(name: string, outcome: "graded" | "unchanged" | "fault"): void;
}

/** The manifest without its scripts and seeds, which a results folder has no need of. */
function withoutScripts(manifest: Manifest): Manifest {
  const problems = manifest.problems.map((problem) => ({
    ...problem,
    generate: [],
    cases: problem.cases.map(({ name, hint, hidden }) => ({
      name,
      hint,
      hidden,
      dice: [],
      typed: [],
      clicks: [],
      eof: false,
    })),
  }));
  return { ...manifest, problems };
}

function keyOf(submission: Submission): string {
  return digest(JSON.stringify({ ...submission, files: [...submission.files], unread: [...submission.unread] }));
}

/** Whether a stored result is of this work. Another version of dicegrade may have given it another key. */
function isOfSameWork(old: StoredResult, submission: Submission, { grader }: StoredClass): boolean {
  const files = Object.entries(old.files);
  const hasSameFiles = files.length > 0 && files.every(([path, text]) => submission.files.get(path) === text);
  return old.submissionKey === keyOf(submission) || (old.grader !== grader && hasSameFiles);
}

async function resultOf(
  id: string,
  submission: Submission,
  grader: Grader,
  stored: StoredClass,
): Promise<StoredResult> {
  await grader.proveReference();
  const { mark: _mark, ...result } = await grader.grade(submission);
  const own = [...submission.files].filter(([path]) => !grader.assignment.given.has(path.replace(/.*\//, "")));
  const files = filesToShow(result, Object.fromEntries(own), grader.assignment.starter.conventions.extension);
  return {
    id,
    submissionKey: keyOf(submission),
    assignmentKey: stored.assignmentKey,
    grader: stored.grader,
    zipName: submission.zipName,
    result,
    files,
    otherFiles: Object.fromEntries(own.filter(([path]) => !Object.hasOwn(files, path))),
  };
}

type Outcome =
  | { kind: "graded"; result: StoredResult }
  | { kind: "unchanged" }
  | { kind: "fault"; reason: string; oldResultStands: boolean };

async function gradeIfChanged(
  handIn: HandInFiles,
  grader: Grader,
  store: Store,
  stored: StoredClass,
): Promise<Outcome> {
  const old = store.readResult(handIn.id, stored);
  let oldResultStands = false;
  try {
    const submission = await readHandIn(handIn.entries, grader.assignment.starter, handIn.source !== "folder");
    oldResultStands = old !== undefined && isOfSameWork(old, submission, stored);
    // A limit of ours may have been hit because the machine was busy, so such a result is never taken as settled.
    const isSettled = old && isCurrent(old, stored) && !old.result.flags.some(({ code }) => code === "limit");
    if (oldResultStands && isSettled) return { kind: "unchanged" };
    return { kind: "graded", result: await resultOf(handIn.id, submission, grader, stored) };
  } catch (error) {
    if (error instanceof UsageError) throw error;
    return { kind: "fault", reason: explainError(error), oldResultStands };
  }
}

/** Stores each result as it finishes, and gives the reason for each fault. */
async function gradeAll(
  handIns: readonly HandInFiles[],
  grade: (handIn: HandInFiles) => Promise<Outcome>,
  store: Store,
  jobs: number,
  progress?: Progress,
): Promise<Map<string, string>> {
  const waiting = [...handIns];
  const faults = new Map<string, string>();
  progress?.start(waiting.length);
  const work = async (): Promise<void> => {
    for (let handIn = waiting.shift(); handIn; handIn = waiting.shift()) {
      const outcome = await grade(handIn);
      if (outcome.kind === "graded") store.writeResult(outcome.result);
      if (outcome.kind === "fault") faults.set(handIn.id, outcome.reason);
      if (outcome.kind === "fault" && !outcome.oldResultStands) store.removeResult(handIn.id);
      progress?.step(handIn.name, outcome.kind);
    }
  };
  // A failure to store ends every worker, since the next result could not be kept either.
  const workers = Array.from({ length: jobs }, () => work().finally(() => waiting.splice(0)));
  await Promise.allSettled(workers);
  await Promise.all(workers);
  return faults;
}

export function requireFitMachine(
  { assignment, launcher }: Grader,
  { disposable }: Pick<ClassOptions, "disposable">,
): void {
  const otherwise = "On a machine that holds nothing of value and is thrown away afterwards, add --disposable.";
  if (!disposable) requireContainment(assignment.manifest, launcher, otherwise);
}

/** Grades what has no current result, and then writes the gradebook and the pages. */
export async function gradeClass(
  grader: Grader,
  path: string,
  options: ClassOptions,
  progress?: Progress,
): Promise<Published> {
  const { manifest } = grader.assignment;
  const { out, shard = { index: 1, of: 1 }, jobs = Math.min(availableParallelism(), 8) } = options;
  const inputs = [path, options.roster, ...(options.marks ?? [])];
  return ResultsFolder.open(out, manifest.id, { inputs }, async (folder) => {
    const settings = await settingsOf(folder, manifest, options);
    const onCanvas = settings.roster?.platform === "canvas" ? settings.roster.rosterRows : [];
    const download = await openDownload(path, manifest, out, new Set(onCanvas.map(({ id }) => id)));
    try {
      const latest: StoredClass = {
        manifest: withoutScripts(manifest),
        assignmentKey: fingerprintOf(grader.assignment),
        grader: graderVersion(),
        students: download.handIns.map(({ entries: _entries, ...handIn }) => handIn),
        skipped: download.skipped,
        shard,
      };
      const plan = await planRun(folder, latest, settings, options);
      const { store } = folder;
      store.writeClass(plan.stored);
      store.writeGrading(gradingOf(grader.assignment));
      const grade = (handIn: HandInFiles): Promise<Outcome> => gradeIfChanged(handIn, grader, store, plan.stored);
      const faults = await gradeAll(handInsOfShard(download.handIns, shard), grade, store, jobs, progress);
      return await publish(folder, plan, faults);
    } finally {
      download.close();
    }
  });
}
