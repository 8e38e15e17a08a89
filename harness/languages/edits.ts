// Small changes to a student's program, which are tried in order to mend it. A student is shown where, and never what.
import type { Sides } from "../transcript/dice.js";
import type { Place } from "../transcript/events.js";

/** A stretch of one line. Its column counts from 1. With no length, it stands for the place after that line. */
export interface Spot extends Required<Place> {
  length: number;
}

/** New text in place of a stretch of a file. */
export interface Patch {
  file: string;
  start: number;
  end: number;
  text: string;
}

/** A mistake that beginners often make, and that a tutor would know at a glance. */
export interface Pitfall {
  /** It says what the code does, and never what to write instead. */
  message: string;
  /** Whether it is a bug wherever it runs. Any other is told only when mending it helps. */
  isCertain: boolean;
}

/** A change that can be made to the text of a program. */
export interface Change {
  at: Spot;
  /** There are none for a pitfall that no small change mends. */
  patches(): Patch[];
  /** It only gives a name its right spelling, wherever that name stands. */
  isRespelling?: boolean;
  pitfall?: Pitfall;
}

export interface Edit extends Change {
  /** How often a change of this kind is the one that is needed, from 0 to 1. It orders the search. */
  likelihood: number;
  /** It changes nothing in a run that reaches none of these. */
  probes: number[];
  /** It forces a decision, or writes what is expected. That shows which line matters, but is never a mend. */
  forces?: boolean;
}

/** What the visible cases suggest. Nothing here may come from a hidden one. */
export interface Clues {
  /** Numbers that the rules may turn on, the likeliest first. */
  numbers: number[];
  sides: Sides;
  /** What the golden last rolled, up to where the run differs from it. */
  lastRoll?: number;
  /** The first line that differs, as it should be and as it was. */
  expected?: string;
  actual?: string;
  /** For a page, the selector of the part that is wrong. */
  selector?: string;
}

export function certain(message: string): Pitfall {
  return { message, isCertain: true };
}

export function possible(message: string): Pitfall {
  return { message, isCertain: false };
}
