// Reads a download of appeals into staff's record, each as its difference from the work that was graded.

import { posix } from "node:path";
import { type Assignment, wantedFiles } from "../assignment/assignment.js";
import { digest } from "../digest.js";
import { decodeText } from "../files/decode.js";
import type { Student } from "../gradebook/students.js";
import { Prepared } from "../grading/prepare.js";
import { isSource } from "../languages/conventions.js";
import type { Patch } from "../languages/edits.js";
import { hunksBetween } from "../mends/hunks.js";
import { patched } from "../mends/patches.js";
import type { Download } from "../platforms/downloads/download.js";
import type { HandInFiles } from "../platforms/downloads/hand-ins.js";
import type { ResultsFolder } from "../results-folder/results-folder.js";
import { type StoredResult, wholeFilesOf, workOf } from "../results-folder/store.js";
import { plain } from "../spreadsheets/table.js";
import type { Entry, Fact } from "../staff/facts.js";
import { baseOf } from "../staff/patches.js";
import { readHandIn } from "../submission/hand-in.js";
import { LIMITS } from "../submission/limits.js";
import { type Submission, submissionOf } from "../submission/submission.js";
import { clipped, listedBriefly } from "../words.js";
import { type Plan, studentsOfShard } from "./plan.js";

type Appeal = Extract<Fact, { kind: "appeal" }>;

const LONGEST_WORDS = 4000;
/** Ours, and what Moodle calls the text that a student types into its page. */
const HOLDS_WORDS = /(^|\/)(appeal[^/]*\.(txt|text|md)|appeal|onlinetext\.html)$/i;

function nameKey(name: string): string {
  return name
    .split(/[\s,._]+/)
    .map(plain)
    .sort()
    .join("");
}

/** Moodle numbers the students afresh for each assignment, so there a number says nothing without its name. */
function appellants({ id, name, source, handle }: HandInFiles, students: readonly Student[]): Student[] {
  const isNamed = (student: Student): boolean =>
    [student.name, student.handIn?.name ?? ""].some((own) => nameKey(own) === nameKey(name));
  const isNumbered = (student: Student): boolean => student.id === id && student.handIn?.source === source;
  const ways = [
    (student: Student): boolean => source !== "moodle" && isNumbered(student),
    (student: Student): boolean => handle !== undefined && student.handIn?.handle === handle,
    (student: Student): boolean => source !== "moodle" && source !== "canvas" && student.id === id,
    isNamed,
  ];
  return ways.map((way) => students.filter(way)).find(({ length }) => length > 0) ?? [];
}

/** The appeal's programs, each under the path that it has in the graded work. One that is left out is not changed. */
function programsIn(appeal: Prepared, graded: Prepared, { manifest, starter, given }: Assignment): Map<string, string> {
  const places = new Map<string, string>();
  for (const { name } of wantedFiles(manifest)) {
    const [own, theirs] = [appeal, graded].map(({ found }) => found.get(name)?.path);
    if (own && theirs) places.set(own, theirs);
  }
  const [[ownEntry, theirEntry] = [".", "."]] = places;
  const besideEntry = (path: string): string =>
    posix.join(posix.dirname(theirEntry), posix.relative(posix.dirname(ownEntry), path));
  const isWork = ([path, text]: [string, string]): boolean =>
    !HOLDS_WORDS.test(path) &&
    !given.has(posix.basename(path)) &&
    ![...starter.files.values()].includes(text) &&
    (isSource(path, starter.conventions) || /\.(html?|css)$/i.test(path));
  const work = [...appeal.submission.files].filter(isWork);
  return new Map(work.map(([path, text]) => [places.get(path) ?? besideEntry(path), text]));
}

/** They may lie beside a zip, or in it. */
async function wordsIn({ entries }: HandInFiles, submission: Submission): Promise<Appeal["value"]["words"]> {
  const texts = new Map([...submission.files].filter(([path]) => HOLDS_WORDS.test(path)));
  for (const { path, size, refused, read } of entries)
    if (HOLDS_WORDS.test(path) && !refused && size <= LIMITS.fileBytes) texts.set(path, decodeText(await read()));
  const all = [...texts].map(([path, text]) => ({
    text: clipped(text.trim(), LONGEST_WORDS),
    isHtml: /\.html$/i.test(path),
  }));
  return all.filter(({ text }) => text !== "");
}

/** The problems that lost points, and whose programs some hunks change. */
async function problemsChangedBy(
  hunks: readonly Patch[],
  work: Prepared,
  { result }: StoredResult,
  { manifest }: Assignment,
): Promise<string[]> {
  const changed = work.withFiles(patched(work.submission.files, hunks));
  const ids: string[] = [];
  for (const problem of manifest.problems) {
    const hasLost = result.problems.some(({ id, file, mistakes }) => id === problem.id && file && mistakes.length > 0);
    const paths = hasLost ? [...(await changed.sourcesOf(problem)).keys(), changed.pathsOf(problem).page] : [];
    if (hunks.some(({ file }) => paths.includes(file))) ids.push(problem.id);
  }
  return ids;
}

/** Undefined when it says nothing, and changes nothing. */
async function appealOf(
  handIn: HandInFiles,
  submission: Submission,
  graded: StoredResult,
  assignment: Assignment,
): Promise<Appeal["value"] | undefined> {
  const work = new Prepared(assignment, submissionOf(Object.entries(wholeFilesOf(graded))));
  const hunks = hunksBetween(work.submission.files, programsIn(work.withSubmission(submission), work, assignment));
  const words = await wordsIn(handIn, submission);
  if (hunks.length + words.length === 0) return undefined;
  return {
    base: baseOf(graded, hunks),
    hunks,
    problems: await problemsChangedBy(hunks, work, graded, assignment),
    words,
  };
}

/** A later appeal takes the place of one that has not been decided. It tells whether this one is new. */
function noteAppeal(
  value: Appeal["value"],
  { id, name }: Student,
  graded: StoredResult,
  { record }: ResultsFolder,
): boolean {
  const key = digest(JSON.stringify([value.base, value.hunks, value.words])).slice(0, 16);
  const earlier = record.about(id).filter((entry) => entry.kind === "appeal") as Entry<"appeal">[];
  if (earlier.some((entry) => entry.key === key)) return false;
  const decided = record.current("decision").flatMap((entry) => (entry.student === id && entry.value ? entry.key : []));
  const undecided = earlier.filter((entry) => !decided.includes(entry.key));
  record.add({ kind: "appeal", student: id, name, work: workOf(graded), key, value }, undecided);
  return true;
}

export async function readAppeals(
  download: Download,
  folder: ResultsFolder,
  plan: Plan,
  assignment: Assignment,
): Promise<void> {
  const ofShard = new Set(studentsOfShard(plan));
  const counts = { new: 0, known: 0 };
  const unchanged: string[] = [];
  for (const handIn of download.handIns) {
    const [student, namesake] = appellants(handIn, plan.students);
    const passOver = (why: string): void => void plan.flags.push(`The appeal of ${handIn.name} was not read. ${why}`);
    if (!student || namesake) {
      passOver(
        `${namesake ? "Several students have" : "No student has"} that name. Put it in a folder that is called by the student's id in the gradebook.`,
      );
      continue;
    }
    if (!ofShard.has(student)) continue;
    const graded = folder.store.readResult(student.id, plan.stored);
    const submission = await readHandIn(handIn.entries, assignment.starter, handIn.source !== "folder");
    if (submission.refused) passOver(submission.refused);
    else if (!graded || graded.result.unreadable) passOver("They have no graded work that it could correct.");
    else {
      const value = await appealOf(handIn, submission, graded, assignment);
      if (value) counts[noteAppeal(value, student, graded, folder) ? "new" : "known"]++;
      else unchanged.push(student.name);
    }
  }
  plan.flags.push(...download.skipped.map((text) => `Among the appeals, ${text}`));
  folder.notices.push(`Appeals: ${counts.new} new, and ${counts.known} read before. They are now remembered.`);
  if (unchanged.length > 0)
    folder.notices.push(`No appeal, since no program has changed: ${listedBriefly(unchanged)}.`);
}
