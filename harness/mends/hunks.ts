// A person's change to a program, as the stretches of whole lines that it alters.
import { diffLines } from "diff";
import type { Patch } from "../languages/edits.js";
import type { Files } from "./patches.js";

/** Two texts that differ by more lines than this are taken as wholly different, since comparing them would be slow. */
const MOST_CHANGED_LINES = 1000;

function hunksIn(file: string, before: string, after: string): Patch[] {
  const parts = diffLines(before, after, { ignoreWhitespace: true, maxEditLength: MOST_CHANGED_LINES });
  if (!parts) return [{ file, start: 0, end: before.length, text: after }];
  const lines = before.split(/(?<=\n)/);
  const hunks: Patch[] = [];
  let [line, offset] = [0, 0];
  let open: Patch | undefined;
  for (const { added, removed, count, value } of parts) {
    const start = offset;
    if (!added) offset += lines.slice(line, line + count).join("").length;
    if (!added) line += count;
    if (!added && !removed) open = undefined;
    else if (open) Object.assign(open, { end: offset, text: open.text + (added ? value : "") });
    else {
      open = { file, start, end: offset, text: added ? value : "" };
      hunks.push(open);
    }
  }
  // A file's last line may have no line break.
  const followsOpenLine = ({ start }: Patch): boolean => start === before.length && !/(^|\n)$/.test(before);
  return hunks.map((hunk) => (followsOpenLine(hunk) ? { ...hunk, text: `\n${hunk.text}` } : hunk));
}

export function textUnder({ file, start, end }: Patch, files: Files): string {
  return files.get(file)?.slice(start, end) ?? "";
}

/** What turns each of the files that `after` has into its text there. Indentation and blank lines are no change. */
export function hunksBetween(before: Files, after: Files): Patch[] {
  const hunks = [...after].flatMap(([file, text]) => hunksIn(file, before.get(file) ?? "", text));
  return hunks.filter((hunk) => (hunk.text + textUnder(hunk, before)).trim() !== "");
}

/** How many different changes some hunks make. Lines that move are one change, and so is the same change made twice. */
export function changesAmong(hunks: readonly Patch[], files: Files): number {
  const sidesOf = (hunk: Patch): string[] => [textUnder(hunk, files), hunk.text].map((text) => text.replace(/\s/g, ""));
  return new Set(hunks.map((hunk) => sidesOf(hunk).filter(Boolean).join("\n"))).size;
}

export function overlap(a: Patch, b: Patch): boolean {
  return a.file === b.file && a.start < Math.max(b.end, b.start + 1) && b.start < Math.max(a.end, a.start + 1);
}
