// Holds a run's reads and rolls against its golden's. When a die is rolled is free, and a read may be late.
import type { Difference } from "./difference.js";
import { isRead, type Line } from "./events-to-lines.js";

function placesOf(lines: readonly Line[], isWanted: (line: Line) => boolean): number[] {
  return lines.flatMap((line, index) => (isWanted(line) ? index : []));
}

/** The first roll of one call that one side makes and the other does not. */
export function rollGap(expected: readonly Line[], actual: readonly Line[], call: number): Difference | undefined {
  const isRoll = (line: Line): boolean => line.kind === "rolled" && line.call === call;
  const [wanted, got] = [placesOf(expected, isRoll), placesOf(actual, isRoll)];
  if (wanted.length === got.length) return undefined;
  const endOf = (lines: readonly Line[]): number => lines.findLastIndex((line) => line.call <= call) + 1;
  const shared = Math.min(wanted.length, got.length);
  return {
    way: got.length > wanted.length ? "extra-roll" : "missing-roll",
    expectedAt: wanted[shared] ?? endOf(expected),
    actualAt: got[shared] ?? endOf(actual),
    labels: ["dice"],
    got: String(got.length),
    isOfCount: true,
  };
}

export function firstRollGap(expected: readonly Line[], actual: readonly Line[]): Difference | undefined {
  for (let call = 0; call <= (expected.at(-1)?.call ?? 0); call++) {
    const gap = rollGap(expected, actual, call);
    if (gap) return gap;
  }
  return undefined;
}

/** The first typed line that the run never reads. */
export function unreadLine(expected: readonly Line[], actual: readonly Line[]): Difference | undefined {
  const unread = placesOf(expected, isRead)[actual.filter(isRead).length];
  if (unread === undefined || expected[unread]?.from[0]?.[1].kind === "input-ended") return undefined;
  return { way: "unread", expectedAt: unread, actualAt: actual.length, labels: ["input"], got: "" };
}

/** For two transcripts with the same text: the first read that comes with less of that text before it than is due. */
export function earlyRead(expected: readonly Line[], actual: readonly Line[]): Difference | undefined {
  const lengthsBefore = (lines: readonly Line[]): number[] => {
    let length = 0;
    return lines.map(({ kind, text }) => {
      const before = length;
      if (kind === "printed") length += text.replace(/\s/g, "").length;
      else if (kind !== "rolled" && kind !== "typed" && kind !== "waited") length++;
      return before;
    });
  };
  const [due, given] = [lengthsBefore(expected), lengthsBefore(actual)];
  const dueReads = placesOf(expected, isRead);
  const actualAt = placesOf(actual, isRead).find(
    (index, read) => (given[index] ?? 0) < (due[dueReads[read] ?? -1] ?? 0),
  );
  if (actualAt === undefined) return undefined;
  const expectedAt = due.findIndex((length) => length > (given[actualAt] ?? 0)) - 1;
  return { way: "early-read", expectedAt, actualAt, labels: ["input"], got: "" };
}

/** The place of the golden's first read that a run comes to with another number of rolls, whatever it has printed. */
export function firstReadOutOfStep(expected: readonly Line[], actual: readonly Line[]): number {
  const reads = actual.filter(isRead);
  const first = expected.filter(isRead).find((due, place) => reads[place] && reads[place].rolls !== due.rolls);
  return first ? expected.indexOf(first) : expected.length;
}
