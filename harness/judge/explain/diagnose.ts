// Puts together what is shown of a failure: the words, the steps round it, and the places.

import type { OddValue } from "../../languages/conventions.js";
import type { Failure, MistakePlace, Step } from "../../result/result.js";
import { type Event, gaveNoValue, type Place, type Run, scriptOf } from "../../transcript/events.js";
import { clipped } from "../../words.js";
import { isGiven, isText, type Line } from "../events-to-lines.js";
import { firstDifference } from "../text.js";
import { lineOf, mismatchCause, notesOn, type Setting, WIDEST } from "./causes.js";
import { diceFault } from "./dice-fault.js";
import { explainAfterwards, explainEnding } from "./endings.js";
import type { Mismatch } from "./mismatch.js";
import { eventOf } from "./outcomes.js";

export type Diagnosis = Pick<Failure, "message" | "notes" | "before" | "expected" | "actual" | "stderr"> & {
  /** In the compiled code, innermost first. */
  at: Place[];
  /** What the innermost of those did. */
  role: MistakePlace["role"];
};

const STEPS_BEFORE = 7;
/** Any earlier step of a script may be the one that went wrong. */
const SCRIPT_STEPS_BEFORE = 15;
const STEPS_AFTER = 5;

function shown(lines: Line[], skip: number = 0): Step[] {
  const steps: Step[] = [];
  for (const [index, line] of lines.entries()) {
    const { text } = line;
    const kind = line.kind === "number" ? "printed" : line.file ? "written" : line.kind;
    const last = steps.at(-1);
    if (kind === "rolled" && last?.kind === "rolled") last.text = clipped(`${last.text} ${text}`, WIDEST);
    else
      steps.push({
        kind,
        text: clipped(index === 0 && skip > 0 ? `…${text.slice(skip).toWellFormed()}` : text, WIDEST),
      });
  }
  return steps;
}

function leadUp(lines: Line[], end: number, { reading }: Setting): Step[] {
  const tells = (line: Line): boolean =>
    line.kind !== "showed" && !isGiven(line) && !(gaveNoValue(line) && line.subject !== undefined);
  const all = lines.slice(0, end).filter(tells);
  const call = all.findLast(({ kind }) => kind === "called");
  const recent = shown(all.slice(-200)).slice(reading?.calls === "steps" ? -SCRIPT_STEPS_BEFORE : -STEPS_BEFORE);
  // The call says what the case is, however long ago it was made. A call with nothing in it says little.
  const needsCall = call && !call.text.endsWith("()") && !recent.some(({ kind }) => kind === "called");
  return [...shown(lines.filter(isGiven).slice(0, STEPS_BEFORE)), ...shown(needsCall ? [call] : []), ...recent];
}

type Shown = Pick<Diagnosis, "at" | "role">;

const ROLES: Partial<Record<Line["kind"], Diagnosis["role"]>> = {
  printed: "printed",
  rolled: "rolled",
  typed: "read",
  waited: "read",
  showed: "changed",
  number: "printed",
  wrote: "printed",
  threw: "stopped",
  exited: "stopped",
  failed: "tested",
};

/** The frames that printed the first wrong character, or else those of the last thing that the program did. */
function framesFor({ actual, actualAt }: Mismatch, column: number): Shown {
  const line = actual[actualAt];
  const exact = line?.from.findLast(([start]) => start <= column)?.[1].at ?? [];
  if (line && (exact.length > 0 || line.kind === "showed")) return { at: exact, role: ROLES[line.kind] };
  const lastPlaced = actual.slice(0, actualAt).findLast(({ from }) => from[0]?.[1].at?.length);
  return { at: lastPlaced?.from.at(-1)?.[1].at ?? [], role: "last" };
}

/** When the dice are what is wrong, the frames of the last roll. */
function strayRollIn(mismatch: Mismatch, setting: Setting): Shown | undefined {
  if (mismatch.kind !== "roll-count" && !diceFault(mismatch, setting)) return undefined;
  const lastRoll = mismatch.actual.slice(0, mismatch.actualAt + 1).findLast(({ kind }) => kind === "rolled");
  const at = lastRoll?.from[0]?.[1].at;
  return at && { at, role: "rolled" };
}

/** One thing that is wrong with a run. */
export interface Fault {
  blame: "mismatch" | "ending";
  mismatch: Mismatch;
  /** What to say of the mismatch, where that is already known. */
  cause?: string;
}

/** For a run that was right until it ended badly. */
function diagnoseEnding({ ending, events, stderr }: Run, lines: Line[], setting: Setting): Diagnosis {
  const isPlaced = Boolean(ending.at?.length);
  const at = isPlaced ? ending.at : events.findLast((event) => event.at?.length)?.at;
  const { clicks, dice } = scriptOf(events);
  const notes = clicks.length > 0 && dice.length < 30 ? [`It happened after ${clicks.join(", ")}.`] : [];
  const isUnknownName = ending.reason === "threw" && setting.missingIn(ending.message) === "name";
  if (clicks.length > 0 && isUnknownName && !isPlaced)
    notes.push("An onclick attribute cannot see the functions of a module. Use addEventListener instead.");
  if (setting.reading?.calls === "steps" && isUnknownName && !isPlaced)
    notes.push("The step uses a name that is not at the top level of your file. Check its spelling and its capitals.");
  const message = explainEnding(ending, setting.limits, setting.phrases);
  const before = leadUp(lines, lines.length, setting);
  return { notes, expected: [], actual: [], stderr, message, before, at: at ?? [], role: "stopped" };
}

/** Spaces at the end of a line are never judged, so they must not be marked as a difference. */
function withoutHarmlessSpaces(line: Line, index: number, lines: Line[]): Line {
  const goesOn = line.open && lines.slice(index + 1).find(isText)?.kind === "printed";
  return line.kind === "printed" && !goesOn ? { ...line, text: line.text.trimEnd() } : line;
}

function valuesOf({ expected, actual }: Event & { kind: "failed" }): Pick<Diagnosis, "expected" | "actual"> {
  if (expected === undefined || actual === undefined) return { expected: [], actual: [] };
  const column = firstDifference(expected, actual);
  const cut = (text: string): string =>
    clipped(column > WIDEST - 40 ? `…${text.slice(column - 40).toWellFormed()}` : text, WIDEST);
  return { expected: [{ kind: "returned", text: cut(expected) }], actual: [{ kind: "failed", text: cut(actual) }] };
}

/** The steps of the golden and of the run, from where they part. `column` is where their first lines differ. */
function sidesOf(mismatch: Mismatch, column: number): Pick<Diagnosis, "expected" | "actual"> {
  const { expected, expectedAt, actual, actualAt } = mismatch;
  const failure = eventOf(actual[actualAt]);
  if (failure?.kind === "failed") return valuesOf(failure);
  // Long lines are cut round their first difference, so that the two never look the same.
  const skip = column > WIDEST - 40 ? column - 40 : 0;
  const isOfPage = actual[actualAt]?.kind === "showed";
  const stepsFrom = (side: Line[], index: number): Step[] => {
    if (mismatch.kind === "roll-count" || !lineOf(side, index)) return [];
    const sameCall = side.slice(index, index + 50).filter((line) => line.call === side[index]?.call);
    const steps = shown(sameCall.map(withoutHarmlessSpaces), skip).slice(0, STEPS_AFTER);
    return isOfPage ? steps.filter((step) => isText(step)) : steps;
  };
  return { expected: stepsFrom(expected, expectedAt), actual: stepsFrom(actual, actualAt) };
}

/** What went wrong in a run that did not pass, and where. */
export function diagnose({ blame, mismatch, ...known }: Fault, run: Run, setting: Setting): Diagnosis {
  const { kind, expected, expectedAt, actual, actualAt } = mismatch;
  const wentWrongFirst = kind !== "near" && kind !== "roll-count" && lineOf(actual, actualAt);
  if (blame === "ending" && !wentWrongFirst) return diagnoseEnding(run, actual, setting);
  const column = firstDifference(expected[expectedAt]?.text ?? "", actual[actualAt]?.text ?? "");
  const [due, got] = [expected[expectedAt], actual[actualAt]];
  const isNew = ({ sign }: OddValue): boolean => sign.test(got?.text ?? "") && !sign.test(due?.text ?? "");
  const oddValue = got?.kind !== "failed" && !gaveNoValue(got) && setting.phrases.oddValues.find(isNew);
  const usual = known.cause ?? mismatchCause(mismatch, run, setting);
  const fact = actual[actualAt]?.kind === "printed" ? "This line has a wrong value." : usual;
  const cause = oddValue ? `${fact} It shows ${oddValue.meaning}.` : usual;
  const diagnosis: Diagnosis = {
    notes: notesOn(mismatch, run, setting, known.cause === undefined),
    ...sidesOf(mismatch, column),
    stderr: run.stderr,
    message: cause,
    before: leadUp(actual, kind === "roll-count" ? actualAt + 1 : actualAt, setting),
    ...(strayRollIn(mismatch, setting) ?? framesFor(mismatch, column)),
  };
  if (blame === "mismatch") return diagnosis;
  // A program that has taken a wrong turn often never ends because of that.
  const afterwards = explainAfterwards(run.ending);
  if (afterwards) return { ...diagnosis, message: `${cause} ${afterwards}`, notes: [] };
  const lead =
    run.ending.reason === "unset"
      ? "With a made-up value in its place, the run went wrong as shown."
      : "Before that, the run had already gone wrong, as shown.";
  return {
    ...diagnosis,
    message: explainEnding(run.ending, setting.limits, setting.phrases),
    notes: [`${lead} ${cause}`],
    ...(run.ending.at?.length ? { at: run.ending.at, role: "stopped" } : {}),
  };
}
