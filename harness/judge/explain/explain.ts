// Puts one occurrence of a mistake into words, with the steps that led up to it.
import { endedWell, type Run } from "../../transcript/events.js";
import { firstRollGap, type Mismatch } from "../compare.js";
import { judge } from "../judge.js";
import type { Difference } from "../mistakes/difference.js";
import type { Occurrence } from "../mistakes/grouping.js";
import type { Played } from "../mistakes/played.js";
import { linesOfGolden, linesOfRun } from "../reading/reading.js";
import { isRead, isText, type Line } from "../steps.js";
import { diceCause, extraLineCause, type Setting } from "./causes.js";
import { type Diagnosis, diagnose } from "./diagnose.js";

const CAUSES: Partial<Record<Difference["way"], string>> = {
  reworded: "This line is not worded as it should be.",
  colour: "This line holds terminal escape codes, such as colours. Print plain text.",
  "missing-decoration": "This line is missing.",
  "missing-key-line": "This line is missing, so what it should show cannot be checked.",
  "surplus-line": "This line should not be printed here.",
  "wrong-decoration": "This is the line for another situation.",
  "printed-result": "The function prints its result, and should return it instead.",
  "swapped-values": "This line and the one beside it have each other's values.",
  "line-order": "These lines are right, but in the wrong order.",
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

function mismatchAt({ way, expectedAt, actualAt }: Difference, expected: Line[], actual: Line[]): Mismatch {
  const mismatch: Mismatch = { kind: MISMATCH_KINDS[way] ?? "text", expected, actual, expectedAt, actualAt };
  if (way === "crash" || way === "limit") return { ...mismatch, actualAt: actual.length };
  if (way === "blank-line") return { ...mismatch, ...afterSharedBlanks(mismatch) };
  const [wanted, got] = [expected[expectedAt], actual[actualAt]];
  const textIsRight = !wanted || wanted.kind === "called" || isRead(wanted) || wanted.text === got?.text;
  const rollGap = (way === "extra-roll" || way === "missing-roll") && textIsRight && firstRollGap(expected, actual);
  return rollGap ? { ...mismatch, ...rollGap, kind: "roll-count" } : mismatch;
}

function causeOf(
  { way }: Difference,
  { kind, expected, actual, expectedAt, actualAt }: Mismatch,
  { phrases }: Setting,
): string | undefined {
  const [wanted, got] = [expected[expectedAt], actual[actualAt]];
  // A page's message says what was clicked, and what it then showed.
  if (wanted?.kind === "showed") return undefined;
  if (way === "missing-key-line" && wanted?.kind === "number") return "A number is missing here.";
  if (way === "surplus-line" && got?.file) return `This line should not be in ${got.file}.`;
  if (way === "surplus-line" && got?.kind === "number")
    return "This number is one too many. Every number that is printed is judged.";
  const aboutRolls = way === "extra-roll" || (way === "missing-roll" && actual.some((line) => line.kind === "rolled"));
  if (aboutRolls && kind === "text" && wanted && got) return diceCause(way, wanted.rolls, got.rolls, phrases);
  // Where nothing follows, it says more that the program stopped early.
  if (way === "missing-key-line" && (!got || got.kind === "called")) return undefined;
  return way === "extra-line" ? extraLineCause(phrases) : CAUSES[way];
}

const SPARE_DICE = "This run was given a spare die for each roll that the program wastes.";

/** `run` is the occurrence's own, or the same again with the place of each event. */
export function explain(occurrence: Occurrence<Played>, run: Run, setting: Setting): Diagnosis {
  const { played, difference, endsRun } = occurrence;
  const expected = linesOfGolden(played.golden, setting.reading);
  const mismatch = mismatchAt(difference, expected, linesOfRun(run.events, played.golden, setting.reading));
  const endingIsCause = endsRun && !endedWell(run.ending) && judge(played.golden, run, setting).blame === "ending";
  const blame = endingIsCause || difference.way === "crash" || difference.way === "limit" ? "ending" : "mismatch";
  const hasSpareDice = occurrence.run === played.spared;
  const diagnosis = diagnose(
    { blame, mismatch, cause: causeOf(difference, mismatch, setting), hasSpareDice },
    run,
    setting,
  );
  return hasSpareDice ? { ...diagnosis, notes: [...diagnosis.notes, SPARE_DICE] } : diagnosis;
}
