// One student's files, decoded and in memory.
import { posix } from "node:path";

import { decodeText } from "../files/decode.js";
import type { Conventions } from "../languages/conventions.js";
import { byCodeUnit } from "../words.js";
import type { Edition } from "./edition-file.js";
import { EDITION_FILE, editionIn } from "./edition-file.js";
import { type Entry, tooManyFiles } from "./entries.js";
import { isText } from "./file-kinds.js";
import { LIMITS, MB } from "./limits.js";
import { isOwnReport } from "./own-reports.js";

/** Something that was decided about the files. With a `flag`, staff are asked to look at it too. */
export interface Note {
  text: string;
  flag?: "other-copy" | "left-out";
}

export interface Submission {
  files: Map<string, string>;
  /** Files that are there but were not read, each with the reason. */
  unread: Map<string, string>;
  notes: Note[];
  /** Why nothing could be read. */
  refused?: string;
  zipName?: string;
  /** That of the kit which it was made in, if it says. */
  edition?: Edition;
}

/** The files that students are handed. Reading their work takes these, and the conventions of their language. */
export interface Starter extends Submission {
  conventions: Conventions;
}

const OTHER_KIND = "it is not a kind of file that can be graded";
const MOST_NOTED = 3;

/** Where a student puts the words of an appeal. */
export const APPEAL_WORDS = "appeal.txt";

export function submissionOf(files: Iterable<[string, string]>): Submission {
  return { files: new Map(files), unread: new Map(), notes: [] };
}

/** Reads the entries as they stand. No archive among them is opened. */
export async function readEntries(entries: Entry[], conventions: Conventions): Promise<Submission> {
  if (entries.length > LIMITS.files) throw tooManyFiles(LIMITS.files);
  const submission = submissionOf([]);
  const texts: [string, string][] = [];
  let room = LIMITS.totalBytes;
  // Smallest first, so that a heap of big files cannot crowd out the program.
  for (const { path, size, refused, read } of entries.toSorted(
    (a, b) => a.size - b.size || byCodeUnit(a.path, b.path),
  )) {
    if (refused) {
      submission.unread.set(path, refused);
      if (submission.notes.length < MOST_NOTED)
        submission.notes.push({ text: `${path} was left out: ${refused}.`, flag: "left-out" });
    } else if (!isText(path, conventions)) submission.unread.set(path, OTHER_KIND);
    else if (size > LIMITS.fileBytes)
      submission.unread.set(path, `it is over the limit of ${LIMITS.fileBytes / 1024} KB`);
    else if (size > room)
      submission.unread.set(path, `the files together are over the limit of ${LIMITS.totalBytes / MB} MB`);
    else {
      room -= size;
      const text = decodeText(await read());
      if (text.includes("\0")) submission.unread.set(path, "it is not plain text. Save it from a code editor");
      else if (posix.basename(path) === EDITION_FILE) submission.edition ??= editionIn(text);
      else if (!isOwnReport(text)) texts.push([path, text]);
    }
  }
  submission.files = new Map(texts.sort(([a], [b]) => byCodeUnit(a, b)));
  return submission;
}
