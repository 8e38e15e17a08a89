// Sums up the differences of one run in a word.
import type { Verdict } from "../result/result.js";
import { type Ending, endedWell } from "../transcript/events.js";
import { type Difference, isFault } from "./difference.js";
import { isRead, type Line } from "./events-to-lines.js";
import { diceFault } from "./explain/dice-fault.js";
import { isPicture, skeletonOf } from "./text.js";

export interface Compared {
  expected: Line[];
  actual: Line[];
  differences: readonly Difference[];
  ending: Ending;
}

const BY_ENDING: Record<Ending["reason"], Verdict> = {
  finished: "pass",
  exited: "crash",
  threw: "crash",
  "threw-value": "crash",
  rejected: "crash",
  overflowed: "crash",
  unset: "wrong-output",
  "no-button": "crash",
  "broke-sandbox": "crash",
  "no-function": "not-run",
  timeout: "timeout",
  memory: "memory-limit",
  "stdout-limit": "output-limit",
  "stderr-limit": "output-limit",
  "files-limit": "output-limit",
  "asked-for-ever": "wrong-input",
  "rolled-for-ever": "wrong-dice",
};

export function verdictOfEnding({ reason }: Ending): Verdict {
  return BY_ENDING[reason];
}

/** A program that went wrong, and so outran its typing, then trips on the end of input. That is not the cause. */
export function trippedOnEndOfInput({ reason }: Ending, actual: readonly Line[], first: Difference): boolean {
  if (first.way === "ending" || (BY_ENDING[reason] !== "crash" && reason !== "asked-for-ever")) return false;
  const end = actual.findIndex(({ kind }) => kind === "waited");
  return end >= 0 && (first.actualAt < end || first.way === "early-read");
}

/** The rows of a picture, which cannot be broken anywhere else as a sentence can. A prompt such as "> " is no row. */
function rowsOf(lines: Line[]): string {
  const isPrompt = (line: Line, index: number): boolean => line.open && lines.slice(index + 1, index + 2).some(isRead);
  const rows = lines.filter((line, index) => line.kind === "printed" && isPicture(line.text) && !isPrompt(line, index));
  return rows.length > 1 ? rows.map(skeletonOf).join("\n") : "";
}

function isNear(expected: Line[], actual: Line[]): boolean {
  return expected.map(skeletonOf).join("") === actual.map(skeletonOf).join("") && rowsOf(expected) === rowsOf(actual);
}

/** For a run that has some difference. */
export function verdictOf({ expected, actual, differences, ending }: Compared, rules: { ownDie: boolean }): Verdict {
  const hasNearText = isNear(expected, actual);
  const isOfText = ({ way }: Difference): boolean => !/read$|-roll$|^ending$/.test(way);
  const first = differences.find((own) => (hasNearText ? !isOfText(own) : !own.isCosmetic));
  if (!endedWell(ending) && !(first && trippedOnEndOfInput(ending, actual, first))) return BY_ENDING[ending.reason];
  if (!first) return hasNearText ? "near" : "wrong-output";
  if (first.way === "early-read" || first.way === "unread") return "wrong-input";
  if (hasNearText) return "wrong-dice";
  const mismatch = { kind: "text", expected, actual, ...first } as const;
  return isFault(first) && diceFault(mismatch, rules) ? "wrong-dice" : "wrong-output";
}
