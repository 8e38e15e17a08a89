// The assignment of a results folder, for running its programs again and for telling what was handed out.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { type Assignment, fingerprintOf, folderOf, loadAssignment } from "../assignment/assignment.js";
import { writeFileSet } from "../assignment/file-set.js";
import { readStarterFiles } from "../assignment/starter-files.js";
import { visibleAssignment } from "../authoring/visible-assignment.js";
import { errorCode, UsageError } from "../errors.js";
import type { Grading, Store, StoredClass } from "./store.js";

export function gradingOf(assignment: Assignment): Grading {
  const grading = { when: new Date().toISOString(), manifestPath: resolve(assignment.path) };
  const hasKit = [...assignment.cases.values()].every((cases) => cases.some(({ hidden }) => !hidden));
  if (!hasKit) return grading;
  const files = [...visibleAssignment(assignment, readStarterFiles(folderOf(assignment, "starter")))];
  const encoded = files.map(([path, content]) => [path, Buffer.from(content).toString("base64")]);
  return { ...grading, visibleFiles: Object.fromEntries(encoded) };
}

function loadIfThere(reference: string): Promise<Assignment | undefined> {
  return loadAssignment(reference).catch((error: unknown) => {
    if (error instanceof UsageError || errorCode(error)) return undefined;
    throw error;
  });
}

function loadCopy(visibleFiles: Record<string, string>): Promise<Assignment> {
  const folder = mkdtempSync(join(tmpdir(), "dicegrade-assignment-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  // The results folder may be shared, so its paths are not trusted to stay inside.
  const inside = Object.entries(visibleFiles).filter(([path]) => !path.split(/[/\\]/).includes(".."));
  writeFileSet(folder, new Map(inside.map(([path, content]) => [path, Buffer.from(content, "base64")])));
  return loadAssignment(folder);
}

/** The one that is named, or the whole one if it is here and unchanged, or else the folder's own copy of its visible part. */
export async function assignmentOf(store: Store, stored: StoredClass, named: string | undefined): Promise<Assignment> {
  const { id } = stored.manifest;
  if (named !== undefined) {
    const assignment = await loadAssignment(named);
    if (assignment.manifest.id === id) return assignment;
    throw new UsageError(`${store.out} holds the results of ${id}, and -a names ${assignment.manifest.id}.`);
  }
  const grading = store.readGrading();
  let namesake: Assignment | undefined;
  for (const reference of grading ? [grading.manifestPath, id] : [id]) {
    const assignment = await loadIfThere(reference);
    if (assignment?.manifest.id !== id) continue;
    if (fingerprintOf(assignment) === stored.assignmentKey) return assignment;
    namesake ??= assignment;
  }
  if (grading?.visibleFiles) return loadCopy(grading.visibleFiles);
  if (namesake) return namesake;
  throw new UsageError(`${store.out} has no copy of the assignment ${id}. Give its folder with -a, or grade again.`);
}
