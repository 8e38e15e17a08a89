import { availableParallelism } from "node:os";
import { fingerprintOf } from "../assignment/assignment.js";
import type { Manifest } from "../assignment/manifest-schema.js";
import { digest } from "../digest.js";
import { explainError, UsageError } from "../errors.js";
import type { Grader } from "../grading/grader.js";
import { graderVersion } from "../installation.js";
import { filesToShow } from "../report/student-page.js";
import { readHandIn } from "../submission/hand-in.js";
import { type HandIn, openDownload } from "./download.js";
import { type Published, publish, refuseOverwriting } from "./publish.js";
import { readSheets, type SheetOptions } from "./sheets.js";
import { Store, type StoredClass, type StoredResult, studentsOfShard, sweep } from "./store.js";

export interface ClassOptions extends SheetOptions {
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

/** A new result, or undefined when the stored one still stands. */
async function gradeIfChanged(
  { id, entries, source }: HandIn,
  grader: Grader,
  store: Store,
  stored: StoredClass,
): Promise<StoredResult | undefined> {
  const submission = await readHandIn(entries, grader.assignment.starter, source !== "folder");
  const submissionKey = digest(
    JSON.stringify({ ...submission, files: [...submission.files], unread: [...submission.unread] }),
  );
  if (store.readResult(id, stored)?.submissionKey === submissionKey) return undefined;
  await grader.proveReference();
  const { mark: _mark, ...result } = await grader.grade(submission);
  const own = [...submission.files].filter(([path]) => !grader.assignment.given.has(path.replace(/.*\//, "")));
  const files = filesToShow(result, Object.fromEntries(own));
  return {
    id,
    submissionKey,
    assignmentKey: stored.assignmentKey,
    grader: stored.grader,
    zipName: submission.zipName,
    result,
    files,
  };
}

/** Grades what has no current result, storing each as it finishes, and then writes the gradebook and the pages. */
export async function gradeClass(
  grader: Grader,
  path: string,
  options: ClassOptions,
  progress?: Progress,
): Promise<Published> {
  const { manifest } = grader.assignment;
  const { out, shard = { index: 1, of: 1 }, jobs = Math.min(availableParallelism(), 8) } = options;
  refuseOverwriting(out, [options.roster, options.marks]);
  const download = await openDownload(path, manifest, out);
  try {
    const stored: StoredClass = {
      manifest: withoutScripts(manifest),
      assignmentKey: fingerprintOf(grader.assignment),
      grader: graderVersion(),
      students: download.handIns.map(({ entries: _entries, ...student }) => student),
      skipped: download.skipped,
      shard,
    };
    const sheets = readSheets(stored, options);
    const store = new Store(out);
    sweep(out);
    const earlier = store.readClass()?.manifest.id ?? manifest.id;
    if (earlier !== manifest.id)
      throw new UsageError(`${out} holds the results of ${earlier}. Give this assignment another --out.`);
    await store.writeClass(stored);

    const handIns = studentsOfShard(download.handIns, shard);
    const faults = new Map<string, string>();
    progress?.start(handIns.length);
    // A failure to store ends every worker, since the next result could not be kept either.
    const work = async (): Promise<void> => {
      for (let handIn = handIns.shift(); handIn; handIn = handIns.shift()) {
        const { id, name } = handIn;
        const fresh = await gradeIfChanged(handIn, grader, store, stored).catch((error: unknown) => {
          if (error instanceof UsageError) throw error;
          faults.set(id, explainError(error));
          store.removeResult(id);
        });
        if (fresh) await store.writeResult(fresh);
        progress?.step(name, fresh ? "graded" : faults.has(id) ? "fault" : "unchanged");
      }
    };
    const workers = Array.from({ length: jobs }, () => work().finally(() => handIns.splice(0)));
    await Promise.allSettled(workers);
    await Promise.all(workers);
    return await publish(store, stored, sheets, faults);
  } finally {
    download.close();
  }
}
