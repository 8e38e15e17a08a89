// Puts one occurrence of a mistake into words, with the steps that led up to it.
import { endedWell, type Run } from "../../transcript/events.js";
import { type Difference, isFault } from "../difference.js";
import { isRead, isText, type Line } from "../events-to-lines.js";
import { linesOfGolden, linesOfRun } from "../judged-lines/rules.js";
import type { Occurrence } from "../mistakes.js";
import { trippedOnEndOfInput } from "../verdict.js";
import { diceCause, extraLineCause, type Setting } from "./causes.js";
import { type Diagnosis, diagnose } from "./diagnose.js";
import type { Mismatch } from "./mismatch.js";

const CAUSES: Partial<Record<Difference["way"], string>> = {
  reworded: "This line is not worded as it should be.",
  colour: "This line holds terminal escape codes, such as colours. Print plain text.",
  "missing-line": "This line is missing.",
  "end-of-line": "The spaces at the end of this line are not as they should be. In this problem they count.",
  "missing-result": "This line is missing, so what it should show cannot be checked.",
  "surplus-result": "This line should not be printed here.",
  "line-order": "These lines are right, but in the wrong order.",
  "unknown-words": "These are not the words that are expected here, and we cannot tell whether they mean the same.",
};

const MISMATCH_KINDS: Partial<Record<Difference["way"], Mismatch["kind"]>> = {
  "letter-case": "near",
  punctuation: "near",
  spaces: "near",
  "blank-line": "near",
  "line-break": "near",
  "early-read": "early-read",
  unread: "unread",
};

/** The places after the blank lines that both sides have before these two lines. */
function afterSharedBlanks({ expected, actual, expectedAt, actualAt }: Mismatch): Partial<Mismatch> {
  const blanksBefore = (lines: Line[], end: number): number[] => {
    const start = lines.findLastIndex((line, index) => index < end && isText(line) && line.text.trim() !== "");
    return [...lines.keys()].slice(start + 1, end).filter((index) => lines[index]?.kind === "printed");
  };
  const [due, got] = [blanksBefore(expected, expectedAt), blanksBefore(actual, actualAt)];
  const shared = Math.min(due.length, got.length);
  return { expectedAt: due[shared] ?? expectedAt, actualAt: got[shared] ?? actualAt };
}

export function mismatchAt(difference: Difference, expected: Line[], actual: Line[]): Mismatch {
  const { way, expectedAt, actualAt, isOfCount } = difference;
  const kind = isOfCount ? "roll-count" : (MISMATCH_KINDS[way] ?? "text");
  const mismatch: Mismatch = { kind, expected, actual, expectedAt, actualAt };
  if (way === "ending") return { ...mismatch, actualAt: actual.length };
  if (way === "blank-line") return { ...mismatch, ...afterSharedBlanks(mismatch) };
  if (way !== "early-read" || !actual[actualAt] || isRead(actual[actualAt])) return mismatch;
  // The line that came too late is known, and the read before it is what to show.
  return { ...mismatch, actualAt: actual.findLastIndex((line, index) => index < actualAt && isRead(line)) };
}

function causeOf({ way }: Difference, mismatch: Mismatch, { phrases, reading }: Setting): string | undefined {
  if (way === "lacking-output")
    return reading?.output === "pattern"
      ? "The output should fit the regular expression that is expected, and it does not."
      : "The output should hold the expected text somewhere, and it does not.";
  const { kind, expected, actual, expectedAt, actualAt } = mismatch;
  const [wanted, got] = [expected[expectedAt], actual[actualAt]];
  if (wanted?.kind === "returned" && got?.kind === "returned" && way !== "unknown-words" && way !== "wrong-value")
    return way === "missing-result" || way === "surplus-result" || way === "wrong-line"
      ? undefined
      : "The text that is returned has the right results, but is not written as it should be.";
  // A page's message says what was clicked, and what it then showed.
  if (wanted?.kind === "showed") return undefined;
  if (way === "missing-result" && wanted?.kind === "number") return "A number is missing here.";
  if (way === "surplus-result" && got?.file) return `This line should not be in ${got.file}.`;
  if (way === "surplus-result" && got?.kind === "number")
    return "This number is one too many. Every number that is printed is judged.";
  const aboutRolls = way === "extra-roll" || (way === "missing-roll" && actual.some((line) => line.kind === "rolled"));
  if (aboutRolls && kind === "text" && wanted && got) return diceCause(way, wanted.rolls, got.rolls, phrases);
  // Where nothing follows, it says more that the program stopped early.
  if (way === "missing-result" && (got?.kind !== "printed" || wanted?.kind !== "printed")) return undefined;
  if (way === "surplus-result" && (got?.kind !== "printed" || !wanted || !isText(wanted) || wanted.kind === "called"))
    return undefined;
  // A run that does not come back to the golden's line at once has gone another way.
  const next = actual.slice(actualAt + 1).find((line) => isText(line) && line.text.trim() !== "");
  if (way === "surplus-result" && next?.text.trim() !== wanted?.text.trim()) return undefined;
  return way === "extra-line" ? extraLineCause(phrases) : CAUSES[way];
}

/** `run` is the occurrence's own, or the same again with the place of each event. */
export function explain({ played, difference }: Occurrence, run: Run, setting: Setting): Diagnosis {
  const expected = linesOfGolden(played.golden, setting.reading);
  const actual = linesOfRun(run.events, played.golden, setting.reading);
  const mismatch = mismatchAt(difference, expected, actual);
  const isBug = isFault(difference) && difference.way !== "unknown-words";
  const endingIsCause = isBug && !endedWell(run.ending) && !trippedOnEndOfInput(run.ending, actual, difference);
  const blame = endingIsCause ? "ending" : "mismatch";
  return diagnose({ blame, mismatch, cause: causeOf(difference, mismatch, setting) }, run, setting);
}
