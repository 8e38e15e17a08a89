// The words for a die that is not the given one.

import { NUMBER } from "../../numbers.js";
import { isText, type Line } from "../events-to-lines.js";
import { sameButForNumbers, skeletonOf } from "../text.js";
import type { Mismatch } from "./mismatch.js";

export type DiceFault = "extra-roll" | "missing-roll" | "no-die" | "other-die";

/** The dice rolled since the last line of text before `index`. */
function justRolled(lines: Line[], index: number): string[] {
  const since = lines.findLastIndex((line, place) => place < index && isText(line));
  return lines.slice(since + 1, index).flatMap(({ kind, text }) => (kind === "rolled" ? text : []));
}

/** Whether the program has so far rolled at the same moments as the reference, so that counts can be compared. */
function inStep({ expected, actual, expectedAt, actualAt }: Mismatch): boolean {
  const counts = (lines: Line[], end: number): number[] =>
    lines.slice(0, end).flatMap((line) => (isText(line) && skeletonOf(line) ? line.rolls : []));
  const wanted = counts(expected, expectedAt);
  return wanted.some((rolls) => rolls > 0) && wanted.join() === counts(actual, actualAt).join();
}

/** Whether a line with the right words and a wrong number comes from the dice, and not from the program's sums. */
export function diceFault(mismatch: Mismatch, { ownDie }: { ownDie: boolean }): DiceFault | undefined {
  const { expected, actual, expectedAt, actualAt } = mismatch;
  const [wanted, got] = [expected[expectedAt], actual[actualAt]];
  if (mismatch.kind !== "text" || wanted?.kind !== "printed" || got?.kind !== "printed") return undefined;
  if (!sameButForNumbers(wanted, got)) return undefined;
  const [wantedNumbers, gotNumbers] = [wanted, got].map(({ text }): string[] => text.match(NUMBER) ?? []);
  const place = wantedNumbers?.findIndex((number, index) => number !== gotNumbers?.[index]) ?? 0;
  const dice = justRolled(expected, expectedAt);
  const showsRoll = dice.includes(wantedNumbers?.[place] ?? "");
  if (showsRoll && !actual.some(({ kind }) => kind === "rolled")) return "no-die";
  if (got.rolls !== wanted.rolls && (showsRoll || inStep(mismatch)))
    return got.rolls > wanted.rolls ? "extra-roll" : "missing-roll";
  const swapped = wantedNumbers?.toSorted().join() === gotNumbers?.toSorted().join();
  return showsRoll && ownDie && !swapped ? "other-die" : undefined;
}
