// Finds the work in what a student handed in: loose files, an archive, several revisions of one, or a mixture.

import { readFile } from "node:fs/promises";
import { basename, posix } from "node:path";
import { UsageError } from "../errors.js";
import type { Conventions } from "../languages/conventions.js";
import { byCodeUnit, listedBriefly } from "../words.js";
import { holdsArchive, openArchive } from "./archive.js";
import { withoutSystemMarks } from "./copy-names.js";
import { type Entry, folderEntries, statOfGiven, Unreadable, withoutSharedFolders } from "./entries.js";
import { isArchive, withoutArchiveExtension } from "./file-kinds.js";
import { LIMITS } from "./limits.js";
import { workIn } from "./starters.js";
import { type Note, readEntries, type Starter, type Submission, submissionOf } from "./submission.js";

const DEEPEST_ARCHIVE = 2;
/** A clone or an unzipped download writes all its files at about one moment. */
const SAME_MOMENT = 2000;

/** The numbers in an archive's name, such as the 2 and 10 of Holt_Mira_2_10.zip, and then that of its copy. */
function byRevision(a: Entry, b: Entry): number {
  const revisionOf = ({ path }: Entry): { numbers: number[]; copyNumber: number } => {
    const { original, copyNumber } = withoutSystemMarks(withoutArchiveExtension(posix.basename(path)));
    return { numbers: [...original.matchAll(/\d+/g)].map(Number), copyNumber };
  };
  const [ours, theirs] = [revisionOf(a), revisionOf(b)];
  const gaps = ours.numbers.map((number, place) => number - (theirs.numbers[place] ?? -1));
  return (
    gaps.find((gap) => gap !== 0) ??
    (ours.numbers.length - theirs.numbers.length || ours.copyNumber - theirs.copyNumber || byCodeUnit(a.path, b.path))
  );
}

/** The archives among some entries, the highest revision last. */
async function archivesAmong(entries: Entry[]): Promise<Entry[]> {
  const archives = entries.filter(({ path, refused }) => isArchive(path) && !refused);
  // An upload that has lost its extension has little beside it.
  if (archives.length === 0 && entries.length <= 20)
    for (const entry of entries) if (await holdsArchive(entry)) archives.push(entry);
  const openable = archives.filter(({ path }) => !/\.(rar|7z|xz|bz2)$/i.test(path));
  return (openable.length > 0 ? openable : archives).sort(byRevision);
}

function refusal(error: unknown, zipName?: string): Submission {
  if (!(error instanceof Unreadable)) throw error;
  return { ...submissionOf([]), refused: error.message, zipName };
}

function withNote(submission: Submission, note: Note): Submission {
  return { ...submission, notes: [note, ...submission.notes] };
}

async function readArchive(archive: Entry, starter: Starter, depth: number): Promise<Submission> {
  const zipName = posix.basename(archive.path);
  try {
    const { entries } = await openArchive(archive);
    return { ...(await findWork(withoutSharedFolders(entries), starter, false, depth + 1)), zipName };
  } catch (error) {
    return refusal(error, zipName);
  }
}

/** `uploaded` says that an archive among the entries was handed in on purpose, so that it wins when all else is equal. */
async function findWork(entries: Entry[], starter: Starter, uploaded: boolean, depth: number): Promise<Submission> {
  const { conventions } = starter;
  const older = depth < DEEPEST_ARCHIVE ? await archivesAmong(entries) : [];
  const latest = older.pop();
  if (!latest) return readEntries(entries, conventions);
  let packed = await readArchive(latest, starter, depth);
  if (older.length > 0) {
    const text = `Took ${latest.path}, the highest revision, and not ${listedBriefly(older.map(({ path }) => path))}.`;
    packed = withNote(packed, { text, flag: "other-copy" });
  }
  if (!entries.some(({ path }) => conventions.isProgram(path))) return packed;

  const loose = await readEntries(entries, conventions);
  const [looseWork, packedWork] = [workIn(loose, starter), workIn(packed, starter)];
  if (packedWork.length === 0) {
    const text = `Took the loose files, and not ${latest.path}, which cannot be opened.`;
    return packed.refused ? withNote(loose, { text, flag: "other-copy" }) : loose;
  }
  if (looseWork.length === 0) return withNote(packed, { text: `Took ${latest.path}. The loose files are starters.` });
  const looseTexts = new Set(looseWork.map((path) => loose.files.get(path)));
  const holdsAllOfPacked = packedWork.every((path) => looseTexts.has(packed.files.get(path)));
  if (holdsAllOfPacked) return uploaded && looseWork.length === packedWork.length ? packed : loose;

  const looseTimes = entries.filter(({ path }) => looseWork.includes(path)).map(({ modified }) => modified);
  const packedIsNewerBy = latest.modified - Math.max(...looseTimes);
  const takesPacked = Math.abs(packedIsNewerBy) <= SAME_MOMENT ? uploaded : packedIsNewerBy > 0;
  const [archiveName, looseNames] = [latest.path, `the loose ${listedBriefly(looseWork)}`];
  const [taken, other] = takesPacked ? [archiveName, looseNames] : [looseNames, archiveName];
  const text = `Took ${taken}, and not ${other}. They differ, and the one taken is not the older.`;
  return withNote(takesPacked ? packed : loose, { text, flag: "other-copy" });
}

/** Reads what one student handed in. The starter is needed to tell their work from what they were given. */
export function readHandIn(entries: Entry[], starter: Starter, uploaded: boolean = false): Promise<Submission> {
  return findWork(entries, starter, uploaded, 0).catch(refusal);
}

/** The loose files of a folder, whatever archives lie among them. */
export async function openFolder(path: string, conventions: Conventions): Promise<Submission> {
  await statOfGiven(path);
  return folderEntries(path, LIMITS.files).then((entries) => readEntries(entries, conventions), refusal);
}

/** A folder or an archive that the user has named. */
export async function openSubmission(path: string, starter: Starter): Promise<Submission> {
  const found = await statOfGiven(path);
  if (found.isDirectory())
    return folderEntries(path, LIMITS.files).then((entries) => readHandIn(entries, starter), refusal);
  const entry = { path: basename(path).normalize(), size: found.size, modified: 0, read: () => readFile(path) };
  if (await holdsArchive(entry)) return readArchive(entry, starter, 0);
  throw new UsageError(`${path} is not a folder or a zip. Give the folder that holds it.`);
}
