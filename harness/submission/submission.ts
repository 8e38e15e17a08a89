import { readFile } from "node:fs/promises";
import { basename, posix } from "node:path";
import { UsageError } from "../errors.js";
import { byCodeUnit, listed } from "../words.js";
import { decodeText } from "./decode.js";
import { type Entry, folderEntries, statOfGiven, Unreadable, withoutSharedFolders } from "./entries.js";
import { isOwnReport } from "./own-reports.js";

/** One student's files, decoded and in memory. */
export interface Submission {
  files: Map<string, string>;
  /** Files that are there but were not read, each with the reason. */
  unread: Map<string, string>;
  notes: string[];
  /** Why nothing could be read. */
  refused?: string;
  zipName?: string;
}

const MB = 2 ** 20;
export const LIMITS = { fileBytes: MB / 2, totalBytes: 16 * MB, files: 5000, zipBytes: 200 * MB, zipEntries: 80_000 };
const TEXT_FILE = /(^|\/)[^./]+$|\.([cm]?[tj]s|txt|text|log|out|html?|css)$/i;
const OTHER_KIND = "it is not a kind of file that can be graded";
const MOST_NOTED = 3;

export function isZip(path: string): boolean {
  return /\.zip$/i.test(path);
}

export function submissionOf(files: Iterable<[string, string]>): Submission {
  return { files: new Map(files), unread: new Map(), notes: [] };
}

async function readEntries(entries: Entry[]): Promise<Submission> {
  if (entries.length > LIMITS.files) {
    throw new Unreadable(`There are more than ${LIMITS.files} files. Hand in only the files of this assignment.`);
  }
  const submission = submissionOf([]);
  const texts: [string, string][] = [];
  let room = LIMITS.totalBytes;
  // Smallest first, so that a heap of big files cannot crowd out the program.
  for (const { path, size, refused, read } of entries.toSorted(
    (a, b) => a.size - b.size || byCodeUnit(a.path, b.path),
  )) {
    if (refused) {
      submission.unread.set(path, refused);
      if (submission.notes.length < MOST_NOTED) submission.notes.push(`${path} was left out: ${refused}.`);
    } else if (!TEXT_FILE.test(path)) submission.unread.set(path, OTHER_KIND);
    else if (size > LIMITS.fileBytes)
      submission.unread.set(path, `it is over the limit of ${LIMITS.fileBytes / 1024} KB`);
    else if (size > room)
      submission.unread.set(path, `the files together are over the limit of ${LIMITS.totalBytes / MB} MB`);
    else {
      room -= size;
      const text = decodeText(await read());
      if (text.includes("\0")) submission.unread.set(path, "it is not plain text. Save it from a code editor");
      else if (!isOwnReport(text)) texts.push([path, text]);
    }
  }
  submission.files = new Map(texts.sort(([a], [b]) => byCodeUnit(a, b)));
  return submission;
}

async function readZip(zip: Entry, depth: number): Promise<Submission> {
  if (zip.size > LIMITS.zipBytes) {
    throw new Unreadable(`The zip is over the limit of ${LIMITS.zipBytes / MB} MB. Zip only the files to hand in.`);
  }
  const { openZip } = await import("./zip.js");
  const { entries } = await openZip(await zip.read(), LIMITS.zipEntries);
  return { ...(await unwrap(withoutSharedFolders(entries), depth + 1)), zipName: posix.basename(zip.path) };
}

/** The numbers in a zip's name, such as the 2 and 10 of Holt_Mira_2_10.zip. */
function revisionOf({ path }: Entry): number[] {
  return [...posix.basename(path).matchAll(/\d+/g)].map(Number);
}

function byRevision(a: Entry, b: Entry): number {
  const [ours, theirs] = [revisionOf(a), revisionOf(b)];
  const index = ours.findIndex((number, place) => number !== theirs[place]);
  return (
    (index < 0 ? ours.length - theirs.length : (ours[index] ?? 0) - (theirs[index] ?? -1)) || byCodeUnit(a.path, b.path)
  );
}

/** Loose programs are the submission. Without any, it is the zip with the highest revision. */
async function unwrap(entries: Entry[], depth: number, preferZip: boolean = false): Promise<Submission> {
  const zips = entries.filter(({ path, refused }) => isZip(path) && !refused).sort(byRevision);
  const loose = entries.filter(({ path }) => /\.ts(\.txt)?$/i.test(path));
  const latest = zips.pop();
  const archive = entries.find(({ path }) => /\.(rar|7z|tar|tgz|gz)$/i.test(path));
  if (archive && !latest && loose.length === 0)
    throw new Unreadable(`${archive.path} is not a zip, and cannot be opened. Make a zip instead.`);
  if (!latest || depth > 1 || (loose.length > 0 && !preferZip)) return readEntries(entries);
  const submission = await readZip(latest, depth).catch((error: unknown) =>
    refusal(error, posix.basename(latest.path)),
  );
  if (zips.length > 0) {
    submission.notes.unshift(
      `Took ${latest.path}, the highest revision, and not ${listed(zips.map(({ path }) => path))}.`,
    );
  }
  if (loose.length > 0)
    submission.notes.unshift(`Took ${latest.path}, and not the loose ${listed(loose.map(({ path }) => path))}.`);
  return submission;
}

function refusal(error: unknown, zipName?: string): Submission {
  if (!(error instanceof Unreadable)) throw error;
  return { ...submissionOf([]), refused: error.message, zipName };
}

/** Reads what one student handed in. `uploaded` says that a zip among the entries was handed in on purpose. */
export function readSubmission(entries: Entry[], uploaded: boolean = false): Promise<Submission> {
  return unwrap(entries, 0, uploaded).catch(refusal);
}

export async function openSubmission(path: string): Promise<Submission> {
  const found = await statOfGiven(path);
  if (found.isDirectory()) return folderEntries(path, LIMITS.files).then(readSubmission, refusal);
  if (!isZip(path)) throw new UsageError(`${path} is not a folder or a zip. Give the folder that holds it.`);
  return readSubmission([{ path: basename(path).normalize(), size: found.size, read: () => readFile(path) }]);
}
