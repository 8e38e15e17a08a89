// Grades a class into a results folder.

import { availableParallelism, totalmem } from "node:os";
import { type Assignment, fingerprintOf, loadAssignment } from "../assignment/assignment.js";
import type { Manifest } from "../assignment/manifest-schema.js";
import { digest } from "../digest.js";
import { explainError, UsageError } from "../errors.js";
import { requireContainment } from "../grading/containment.js";
import { withLauncher } from "../grading/open-grader.js";
import { type KnownProblems, toolsOf } from "../grading/reused-results.js";
import { graderVersion } from "../installation.js";
import { openLanguage } from "../languages/languages.js";
import type { Download } from "../platforms/downloads/download.js";
import { openDownload } from "../platforms/downloads/download.js";
import type { HandInFiles } from "../platforms/downloads/hand-ins.js";
import { withLastingIds } from "../platforms/downloads/lasting-ids.js";
import { filesToShow } from "../report/page-sources.js";
import type { Result } from "../result/result.js";
import { formerAfter } from "../results-folder/lineage.js";
import { ResultsFolder } from "../results-folder/results-folder.js";
import {
  editionOf,
  handInsOfShard,
  isCurrent,
  type Store,
  type StoredClass,
  type StoredResult,
  workOf,
} from "../results-folder/store.js";
import { gradingOf } from "../results-folder/stored-assignment.js";
import type { Isolation } from "../sandbox/isolation.js";
import type { StaffOptions } from "../staff/options.js";
import { renamesSince } from "../staff/renames.js";
import { settingsOf } from "../staff/settings.js";
import { readHandIn } from "../submission/hand-in.js";
import type { Submission } from "../submission/submission.js";
import { readAppeals } from "./appeals.js";
import { editionLineage, workLineage } from "./copies.js";
import { oldKitOf } from "./old-kits.js";
import { planRun } from "./plan.js";
import { GradingPool } from "./processes/grading-pool.js";
import { type Published, publish } from "./publish.js";
import { runReworks } from "./reworks.js";

/** What a job may need when its program uses all that it is allowed. */
const BYTES_FOR_A_JOB = 600 * 2 ** 20;

export interface ClassOptions extends StaffOptions {
  /** Whether native code may be graded without the operating system's isolation. */
  disposable?: boolean;
  out: string;
  /** A download or a folder of corrected work. */
  appeals?: string;
  jobs?: number;
  shard?: StoredClass["shard"];
}

/** An assignment, and the level of isolation that its programs get here. */
export interface Course {
  assignment: Assignment;
  isolation: Isolation;
  /** As `toolsOf` gives them. */
  tools: string;
}

/** What grading each hand-in takes. */
interface ClassRun {
  assignment: Assignment;
  pool: GradingPool;
  store: Store;
  stored: StoredClass;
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

function knownIn(old: StoredResult | undefined): KnownProblems {
  const keys = old?.problemKeys ?? {};
  return new Map(
    old?.result.problems.flatMap((problem) => (keys[problem.id] ? [[keys[problem.id] as string, problem]] : [])),
  );
}

/** A mistake stays on this list for as long as its problem's file is the same. */
function formerMistakes(
  old: StoredResult | undefined,
  result: Result,
  submission: Submission,
): StoredResult["formerMistakes"] {
  const namedIn = ({ problems }: Result): NonNullable<StoredResult["formerMistakes"]> =>
    problems.flatMap(({ id, mistakes, untouched }) =>
      untouched ? [] : mistakes.map((own) => ({ problem: id, mistake: own.id })),
    );
  const now = namedIn(result).map((named) => JSON.stringify(named));
  const isOfSameFile = ({ problem }: { problem: string }): boolean => {
    const path = old?.result.problems.find(({ id }) => id === problem)?.file ?? "";
    return old?.files[path] === submission.files.get(path);
  };
  const earlier = old ? [...(old.formerMistakes ?? []), ...namedIn(old.result)] : [];
  const former = earlier.filter((named) => isOfSameFile(named) && !now.includes(JSON.stringify(named)));
  return former.length > 0 ? former : undefined;
}

async function resultOf(
  { id, mayBeNamesake }: HandInFiles,
  submission: Submission,
  old: StoredResult | undefined,
  { assignment, pool, stored }: ClassRun,
): Promise<StoredResult> {
  const graded = await pool.grade({ submission, known: knownIn(old) });
  const { mark: _mark, ...result } = graded.result;
  const own = [...submission.files].filter(([path]) => !assignment.given.has(path.replace(/.*\//, "")));
  const files = filesToShow(result, Object.fromEntries(own), assignment.starter.conventions);
  const work = workOf({ files });
  return {
    id,
    submissionKey: keyOf(submission),
    assignmentKey: stored.assignmentKey,
    grader: stored.grader,
    tools: stored.tools,
    zipName: submission.zipName,
    result,
    problemKeys: Object.fromEntries([...graded.known].map(([key, problem]) => [problem.id, key])),
    formerMistakes: formerMistakes(old, result, submission),
    oldKit: oldKitOf(result, submission.edition, assignment),
    formerWork: formerAfter(old && workLineage(old), work),
    mayBeNamesake: old && workOf(old) === work ? old.mayBeNamesake : mayBeNamesake,
    files,
    otherFiles: Object.fromEntries(own.filter(([path]) => !Object.hasOwn(files, path))),
  };
}

type Outcome =
  | { kind: "graded"; result: StoredResult }
  | { kind: "unchanged" }
  | { kind: "fault"; reason: string; oldResultStands: boolean };

async function gradeIfChanged(handIn: HandInFiles, run: ClassRun): Promise<Outcome> {
  const { assignment, store, stored } = run;
  const old = store.readResult(handIn.id, stored);
  let oldResultStands = false;
  try {
    const submission = await readHandIn(handIn.entries, assignment.starter, handIn.source !== "folder");
    oldResultStands = old !== undefined && isOfSameWork(old, submission, stored);
    // A limit of ours may have been hit because the machine was busy, so such a result is never taken as settled.
    const isSettled = old && isCurrent(old, stored) && !old.result.flags.some(({ code }) => code === "limit");
    if (oldResultStands && isSettled) return { kind: "unchanged" };
    return { kind: "graded", result: await resultOf(handIn, submission, old, run) };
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

export async function openCourse(
  options: { assignment?: string; isolation?: Isolation } & Pick<ClassOptions, "disposable">,
): Promise<Course> {
  const assignment = await loadAssignment(options.assignment);
  return withLauncher(options.isolation, async (launcher) => {
    const otherwise = "On a machine that holds nothing of value and is thrown away afterwards, add --disposable.";
    if (!options.disposable) requireContainment(assignment.manifest, launcher, otherwise);
    const { isolation } = launcher;
    const language = openLanguage(assignment.manifest, isolation);
    await language.install?.(assignment);
    return { assignment, isolation, tools: await toolsOf(language, isolation) };
  });
}

function jobsThatFit(): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || totalmem());
  return Math.max(1, Math.min(availableParallelism(), Math.floor(memory / BYTES_FOR_A_JOB)));
}

/** A class, with what it has taken the place of. */
function asSuccessor(latest: StoredClass, earlier: StoredClass | undefined): StoredClass {
  if (!earlier) return latest;
  const formerEditions = formerAfter(editionLineage(earlier), editionOf(latest));
  return { ...latest, formerEditions, renamed: renamesSince([earlier], latest.manifest) };
}

/** Grades what has no current result, and then writes the gradebook and the pages. */
export async function gradeClass(
  { assignment, isolation, tools }: Course,
  path: string,
  options: ClassOptions,
  progress?: Progress,
): Promise<Published> {
  const { manifest } = assignment;
  const { out, shard = { index: 1, of: 1 }, jobs = jobsThatFit() } = options;
  const fingerprint = fingerprintOf(assignment);
  const pool = new GradingPool({ assignment: assignment.path, fingerprint, isolation });
  const inputs = [path, options.appeals, options.roster, ...(options.marks ?? [])];
  return ResultsFolder.open(out, manifest.id, { inputs }, async (folder) => {
    const settings = await settingsOf(folder, manifest, options);
    const onCanvas = settings.roster?.platform === "canvas" ? settings.roster.rosterRows : [];
    const open = (from: string): Promise<Download> =>
      openDownload(from, manifest, out, new Set(onCanvas.map(({ id }) => id)));
    const download = await open(path);
    let appeals: Download | undefined;
    try {
      appeals = options.appeals === undefined ? undefined : await open(options.appeals);
      const handIns = withLastingIds(download, folder.earlier?.students ?? []);
      const latest: StoredClass = {
        manifest: withoutScripts(manifest),
        assignmentKey: fingerprint,
        grader: graderVersion(),
        tools,
        isolation,
        students: handIns.map(({ entries: _entries, mayBeNamesake: _doubt, ...handIn }) => handIn),
        skipped: download.skipped,
        shard,
      };
      const plan = await planRun(folder, asSuccessor(latest, folder.earlier), settings, options);
      const { store } = folder;
      store.writeClass(plan.stored);
      store.writeGrading(gradingOf(assignment));
      const grade = (handIn: HandInFiles): Promise<Outcome> =>
        gradeIfChanged(handIn, { assignment, pool, store, stored: plan.stored });
      const faults = await gradeAll(handInsOfShard(handIns, shard), grade, store, jobs, progress);
      if (appeals) await readAppeals(appeals, folder, plan, assignment);
      await runReworks(folder, plan, pool);
      await pool.close();
      return await publish(folder, plan, faults);
    } finally {
      download.close();
      appeals?.close();
      await pool.close();
    }
  });
}
