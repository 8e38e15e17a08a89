// Finds the first way in which a run differs from its golden.

import type { Event } from "../transcript/events.js";
import { linesOfGolden, linesOfRun, type Reading } from "./reading/reading.js";
import { isRead, isText, type Line } from "./steps.js";
import { exactText, firstDifference, isPicture, skeletonOf, withinTolerance } from "./text.js";
import type { Tolerance } from "./tolerance.js";

export interface Rules {
  promptOrder: boolean;
  tolerance: Tolerance;
  /** Absent, all is judged as it is written. */
  reading?: Reading;
  /** Whether the program calls Math.random itself, rather than only through a given file. */
  ownDie: boolean;
}

/** The first way in which a run differs from its golden. An index past the end means that side had no more. */
export interface Mismatch {
  kind: "text" | "early-read" | "unread" | "roll-count" | "near";
  expected: Line[];
  actual: Line[];
  expectedAt: number;
  actualAt: number;
}

type Spot = Pick<Mismatch, "expectedAt" | "actualAt">;
type Measure = (line: Line) => string;

function sameEvent(a: Event, b: Event | undefined): boolean {
  const [own, other] = [a, b ?? {}] as [Record<string, unknown>, Record<string, unknown>];
  for (const key in own) if (key !== "at" && own[key] !== other[key]) return false;
  return true;
}

const withoutSpaces: Measure = (line) => (line.kind === "printed" ? line.text.replace(/\s/g, "") : skeletonOf(line));

/** The line that holds the character at `offset`, and whether the line starts with it. */
function lineAt(pieces: string[], offset: number): [index: number, atStart: boolean] {
  let start = 0;
  for (const [index, piece] of pieces.entries()) {
    if (offset < start + piece.length) return [index, offset === start];
    start += piece.length;
  }
  return [pieces.length, true];
}

/** Where the two first differ in more than spacing, case and punctuation. */
function firstGap(expected: Line[], actual: Line[]): (Spot & { offset: number; wholeLine: boolean }) | undefined {
  const [wantedPieces, gotPieces] = [expected.map(skeletonOf), actual.map(skeletonOf)];
  const [wanted, got] = [wantedPieces.join(""), gotPieces.join("")];
  if (wanted === got) return undefined;
  const offset = firstDifference(wanted, got);
  const [expectedAt, expectedStarts] = lineAt(wantedPieces, offset);
  const [actualAt, actualStarts] = lineAt(gotPieces, offset);
  if (expectedStarts === actualStarts) return { expectedAt, actualAt, offset, wholeLine: expectedStarts };
  // One side's line is the other's with more on the end, so both are shown from that line.
  return {
    expectedAt: lineAt(wantedPieces, offset - 1)[0],
    actualAt: lineAt(gotPieces, offset - 1)[0],
    offset,
    wholeLine: false,
  };
}

function readsOf(lines: Line[], measure: Measure): { index: number; offset: number }[] {
  const reads: { index: number; offset: number }[] = [];
  let offset = 0;
  for (const [index, line] of lines.entries()) {
    if (isRead(line)) reads.push({ index, offset });
    offset += measure(line).length;
  }
  return reads;
}

export function firstRollGap(expected: Line[], actual: Line[]): Spot | undefined {
  const rollsOf = (lines: Line[], call: number): number[] =>
    lines.flatMap((line, index) => (line.kind === "rolled" && line.call === call ? index : []));
  const endOf = (lines: Line[], call: number): number => lines.findLastIndex((line) => line.call <= call) + 1;
  for (let call = 0; call <= (expected.at(-1)?.call ?? 0); call++) {
    const [wanted, got] = [rollsOf(expected, call), rollsOf(actual, call)];
    const shared = Math.min(wanted.length, got.length);
    if (wanted.length !== got.length)
      return { expectedAt: wanted[shared] ?? endOf(expected, call), actualAt: got[shared] ?? endOf(actual, call) };
  }
  return undefined;
}

function firstNearGap(expected: Line[], actual: Line[]): Spot {
  const judged = (lines: Line[]): number[] => {
    const indexes: number[] = [];
    let printsMore = false;
    for (const [index, line] of [...lines.entries()].filter(([, step]) => isText(step)).reverse()) {
      const blank = line.kind === "printed" && line.text.trim() === "";
      if (!blank) printsMore = line.kind === "printed";
      if (!blank || printsMore) indexes.push(index);
    }
    return indexes.reverse();
  };
  const [wanted, got] = [judged(expected), judged(actual)];
  const differs = (index: number, place: number): boolean => {
    const [a, b] = [expected[index], actual[got[place] ?? actual.length]];
    return a?.text.trimEnd() !== b?.text.trimEnd() || (a?.open !== b?.open && place < wanted.length - 1);
  };
  const found = wanted.findIndex(differs);
  const place = found < 0 ? wanted.length : found;
  return { expectedAt: wanted[place] ?? expected.length, actualAt: got[place] ?? actual.length };
}

/** The rows of a picture, which cannot be broken anywhere else as a sentence can. A prompt such as "> " is no row. */
function rowsOf(lines: Line[]): string {
  const isPrompt = (line: Line, index: number): boolean => line.open && lines.slice(index + 1, index + 2).some(isRead);
  const rows = lines.filter((line, index) => line.kind === "printed" && isPicture(line.text) && !isPrompt(line, index));
  return rows.length > 1 ? rows.map(skeletonOf).join("\n") : "";
}

/** Holds three things against the golden: the text, that each line was read after its prompt, and the number of rolls. */
export function compare(golden: readonly Event[], events: readonly Event[], rules: Rules): Mismatch | undefined {
  if (golden.length === events.length && golden.every((event, index) => sameEvent(event, events[index])))
    return undefined;
  const expected = linesOfGolden(golden, rules.reading);
  const actual = withinTolerance(expected, linesOfRun(events, golden, rules.reading), rules.tolerance);
  const found = (kind: Mismatch["kind"], { expectedAt, actualAt }: Spot): Mismatch => ({
    kind,
    expected,
    actual,
    expectedAt,
    actualAt,
  });

  const gap = firstGap(expected, actual);
  const exact = !gap && exactText(expected) === exactText(actual);
  const measure = exact ? withoutSpaces : skeletonOf;
  const wantedReads = rules.promptOrder ? readsOf(expected, measure) : [];
  const reads = readsOf(actual, measure);
  for (const [number, wanted] of wantedReads.entries()) {
    const read = reads[number];
    if (!read || (gap && (read.offset > gap.offset || (read.offset === gap.offset && !gap.wholeLine)))) break;
    if (read.offset < wanted.offset)
      return found("early-read", { expectedAt: lineAt(expected.map(measure), read.offset)[0], actualAt: read.index });
  }
  if (gap) return found("text", gap);
  const unread = wantedReads[reads.length];
  if (unread && expected[unread.index]?.from[0]?.[1].kind !== "input-ended")
    return found("unread", { expectedAt: unread.index, actualAt: actual.length });
  const rollGap = firstRollGap(expected, actual);
  if (rollGap) return found("roll-count", rollGap);
  if (exact) return undefined;
  return found(rowsOf(expected) === rowsOf(actual) ? "near" : "text", firstNearGap(expected, actual));
}
