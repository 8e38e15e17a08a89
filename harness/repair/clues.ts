// Gathers what the visible cases say about the values and the text that a repair may need.
import { type Difference, KIND_OF } from "../judge/mistakes/difference.js";
import { linesOfGolden, linesOfRun, type Reading } from "../judge/reading/reading.js";
import type { Line } from "../judge/steps.js";
import type { Clues } from "../languages/edits.js";
import type { Sides } from "../transcript/dice.js";
import type { Event, Run } from "../transcript/events.js";

const MOST_NUMBERS = 14;

function numbersIn(text: string = ""): number[] {
  return (text.match(/\d+(?:\.\d+)?/g) ?? []).map(Number);
}

function textOf(line: Line | undefined): string | undefined {
  if (line?.kind === "showed") return line.text.slice(line.text.indexOf(": ") + 2);
  return line && ["printed", "returned", "number", "exited", "wrote", "threw"].includes(line.kind)
    ? line.text
    : undefined;
}

/** What is known of a problem, whatever the mistake. */
export interface Background {
  /** The numbers that the rules state, and then those that the program has. */
  numbers: readonly number[];
  sides: Sides;
  reading?: Reading;
  /** For a page, the selector of each watch. */
  selectors: Record<string, string>;
}

export function cluesFrom(golden: readonly Event[], run: Run, difference: Difference, background: Background): Clues {
  const lines = linesOfGolden(golden, background.reading);
  const got = linesOfRun(run.events, golden, background.reading)[difference.actualAt];
  const failure = got?.from[0]?.[1];
  const dueText = failure?.kind === "failed" ? failure.expected : textOf(lines[difference.expectedAt]);
  const expected = difference.way === "blank-line" ? "" : dueText;
  const actual = failure?.kind === "failed" ? failure.actual : textOf(got);
  const [due, given] = [numbersIn(expected), numbersIn(actual)];
  const wrong = due.filter((number, place) => number !== given[place]).slice(0, 1);
  const lastRoll = lines.slice(0, difference.expectedAt + 1).findLast(({ kind }) => kind === "rolled");
  const numbers = new Set([...wrong, ...numbersIn(lastRoll?.text), 0, ...background.numbers]);
  const watched = lines[difference.expectedAt]?.from[0]?.[1];
  const isOfWatch =
    watched?.kind === "showed" && KIND_OF[difference.way] !== "dice" && KIND_OF[difference.way] !== "crash";
  const selector = isOfWatch ? background.selectors[watched.name] : undefined;
  return { numbers: [...numbers].slice(0, MOST_NUMBERS), sides: background.sides, expected, actual, selector };
}

/** The numbers in some rules, the commonest first. */
export function numbersOfRules(rules: readonly string[]): number[] {
  const all = rules.flatMap((rule) => numbersIn(rule));
  const times = (number: number): number => all.filter((other) => other === number).length;
  return [...new Set(all)].sort((a, b) => times(b) - times(a));
}
