// Puts together what is shown of a failure: the words, the steps round it, and the places.
import type { Failure, Step } from "../../result/result.js";
import { type Place, type Run, scriptOf } from "../../transcript/events.js";
import { clipped } from "../../words.js";
import type { Mismatch } from "../compare.js";
import { isText, type Line } from "../steps.js";
import { firstDifference } from "../text.js";
import { lineOf, mismatchCause, notesOn, type Setting, WIDEST } from "./causes.js";
import { diceFault } from "./dice-fault.js";
import { explainEnding } from "./endings.js";

export type Diagnosis = Pick<Failure, "message" | "notes" | "before" | "expected" | "actual" | "stderr"> & {
  /** In the compiled code, innermost first. */
  at: Place[];
};

const STEPS_BEFORE = 7;
const STEPS_AFTER = 5;

function shown(lines: Line[], skip: number = 0): Step[] {
  const steps: Step[] = [];
  for (const [index, { kind, text }] of lines.entries()) {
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

function leadUp(lines: Line[], end: number): Step[] {
  const all = lines.slice(0, end).filter(({ kind }) => kind !== "showed");
  const call = all.findLast(({ kind }) => kind === "called");
  const recent = shown(all.slice(-200)).slice(-STEPS_BEFORE);
  // The call says what the case is, however long ago it was made. A call with nothing in it says little.
  const needsCall = call && !call.text.endsWith("()") && !recent.some(({ kind }) => kind === "called");
  return needsCall ? [...shown([call]), ...recent] : recent;
}

/** The frames that printed the first wrong character, or else those of the last thing that the program did. */
function framesFor({ actual, actualAt }: Mismatch, column: number): Place[] {
  const exact = actual[actualAt]?.from.findLast(([start]) => start <= column)?.[1].at;
  return exact?.length || actual[actualAt]?.kind === "showed"
    ? (exact ?? [])
    : (actual
        .slice(0, actualAt)
        .findLast(({ from }) => from[0]?.[1].at?.length)
        ?.from.at(-1)?.[1].at ?? []);
}

/** One thing that is wrong with a run. */
export interface Fault {
  blame: "mismatch" | "ending";
  mismatch: Mismatch;
  /** What to say of the mismatch, where that is already known. */
  cause?: string;
  hasSpareDice: boolean;
}

/** What went wrong in a run that did not pass, and where. */
export function diagnose({ blame, mismatch, ...known }: Fault, run: Run, setting: Setting): Diagnosis {
  const lines = mismatch.actual;
  const plain = { notes: [], expected: [], actual: [], stderr: run.stderr };
  const wentWrongFirst = mismatch.kind !== "near" && mismatch.kind !== "roll-count" && lineOf(lines, mismatch.actualAt);
  if (blame === "ending" && !wentWrongFirst) {
    const at = run.ending.at?.length ? run.ending.at : run.events.findLast((event) => event.at?.length)?.at;
    const { clicks, dice } = scriptOf(run.events);
    const notes = clicks.length > 0 && dice.length < 30 ? [`It happened after ${clicks.join(", ")}.`] : [];
    const { ending } = run;
    if (
      clicks.length > 0 &&
      ending.reason === "threw" &&
      /^ReferenceError/.test(ending.message) &&
      !ending.at?.length
    ) {
      notes.push("An onclick attribute cannot see the functions of a module. Use addEventListener instead.");
    }
    return {
      ...plain,
      notes,
      message: explainEnding(run.ending, setting.limits),
      before: leadUp(lines, lines.length),
      at: at ?? [],
    };
  }
  const { expected, expectedAt, actualAt } = mismatch;
  const column = firstDifference(expected[expectedAt]?.text ?? "", lines[actualAt]?.text ?? "");
  // Long lines are cut round their first difference, so that the two never look the same.
  const skip = column > WIDEST - 40 ? column - 40 : 0;
  const from = (side: Line[], index: number): Step[] =>
    lineOf(side, index)
      ? shown(
          side.slice(index, index + 50).filter((line) => line.call === side[index]?.call),
          skip,
        ).slice(0, STEPS_AFTER)
      : [];
  const cause = known.cause ?? mismatchCause(mismatch, run, setting);
  const aboutDice = mismatch.kind === "roll-count" || diceFault(mismatch, setting);
  const strayRoll =
    aboutDice && lines.slice(0, actualAt + 1).findLast(({ kind }) => kind === "rolled")?.from[0]?.[1].at;
  const showing = lines[actualAt]?.kind === "showed";
  const onlyText = (steps: Step[]): Step[] =>
    mismatch.kind === "roll-count" ? [] : showing ? steps.filter((step) => isText(step as Line)) : steps;
  return {
    ...plain,
    message: blame === "ending" ? explainEnding(run.ending, setting.limits) : cause,
    notes:
      blame === "ending"
        ? [`Before that, the run had already gone wrong, as shown. ${cause}`]
        : notesOn(mismatch, run, setting, known.cause === undefined && !known.hasSpareDice),
    before: leadUp(lines, mismatch.kind === "roll-count" ? actualAt + 1 : actualAt),
    expected: onlyText(from(expected, expectedAt)),
    actual: onlyText(from(lines, actualAt)),
    at: (blame === "ending" && run.ending.at?.length ? run.ending.at : strayRoll) || framesFor(mismatch, column),
  };
}
