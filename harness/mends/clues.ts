// Gathers what the visible cases say about the values and the text that a repair may need.
import { type Difference, KIND_OF } from "../judge/difference.js";
import type { Line } from "../judge/events-to-lines.js";
import { linesOfGolden, type ReadingRules } from "../judge/judged-lines/rules.js";
import type { Clues } from "../languages/edits.js";
import { numbersIn } from "../numbers.js";
import type { Sides } from "../transcript/dice.js";
import type { SearchCase } from "./goal.js";

const MOST_NUMBERS = 14;

/** The numbers of a text without their signs, since a minus in code is an operator. */
function sizesIn(text: string = ""): number[] {
  return numbersIn(text)
    .map((number) => Math.abs(Number(number)))
    .filter(Number.isFinite);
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
  reading?: ReadingRules;
  /** For a page, the selector of each watch. */
  selectors: Record<string, string>;
}

/** `got` is the run's line where it differs. A hidden case gives no clue, so no change can be fitted to it. */
export function cluesFrom(
  { golden, secret }: SearchCase,
  got: Line | undefined,
  difference: Difference,
  background: Background,
): Clues {
  if (secret)
    return { numbers: [...new Set([0, ...background.numbers])].slice(0, MOST_NUMBERS), sides: background.sides };
  const lines = linesOfGolden(golden, background.reading);
  const failure = got?.from[0]?.[1];
  const dueText = failure?.kind === "failed" ? failure.expected : textOf(lines[difference.expectedAt]);
  const expected = difference.way === "blank-line" ? "" : dueText;
  const actual = failure?.kind === "failed" ? failure.actual : textOf(got);
  const [due, given] = [sizesIn(expected), sizesIn(actual)];
  const wrong = due.filter((number, place) => number !== given[place]).slice(0, 1);
  const rolled = sizesIn(lines.slice(0, difference.expectedAt + 1).findLast(({ kind }) => kind === "rolled")?.text);
  const numbers = new Set([...wrong, ...rolled, 0, ...background.numbers]);
  const watched = lines[difference.expectedAt]?.from[0]?.[1];
  const isOfWatch =
    watched?.kind === "showed" && KIND_OF[difference.way] !== "dice" && KIND_OF[difference.way] !== "crash";
  const selector = isOfWatch ? background.selectors[watched.name] : undefined;
  return {
    numbers: [...numbers].slice(0, MOST_NUMBERS),
    sides: background.sides,
    lastRoll: rolled[0],
    expected,
    actual,
    selector,
  };
}

/** The numbers in some rules, the commonest first. */
export function numbersOfRules(rules: readonly string[]): number[] {
  const all = rules.flatMap((rule) => sizesIn(rule));
  const times = (number: number): number => all.filter((other) => other === number).length;
  return [...new Set(all)].sort((a, b) => times(b) - times(a));
}
