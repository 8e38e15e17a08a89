// Small changes to a student's program, which are tried in order to find the line that is wrong. None is ever shown.
import type { Sides } from "../transcript/dice.js";
import type { Place } from "../transcript/events.js";
import type { Runner } from "./language.js";

/** A stretch of one line. Its column counts from 1. With no length, it stands for the place after that line. */
export interface Spot extends Required<Place> {
  length: number;
}

/** A mistake that beginners often make, and that a tutor would know at a glance. */
export interface Pitfall {
  /** It says what the code does, and never what to write instead. */
  message: string;
  /** Whether it is a bug wherever it runs. Any other is told only when mending it helps. */
  isCertain: boolean;
}

export interface Edit {
  at: Spot;
  /** How often a change of this kind is the one that is needed, from 0 to 1. */
  likelihood: number;
  /** It changes nothing in a run that reaches none of these. */
  probes: number[];
  /** False for a pitfall that no small change mends. */
  canBeTried: boolean;
  /** It only forces a decision or a value. That shows which line matters, but no student would write it. */
  forces?: boolean;
  pitfall?: Pitfall;
}

/** What the visible cases suggest. Nothing here may come from a hidden one. */
export interface Clues {
  /** Numbers that the rules may turn on, the likeliest first. */
  numbers: number[];
  sides: Sides;
  /** The first line that differs, as it should be and as it was. */
  expected?: string;
  actual?: string;
  /** For a page, the selector of the part that is wrong. */
  selector?: string;
}

/** One program, opened up for trying changes. */
export interface Workbench {
  /** The program as it is. Each of its runs has a `trail` of the probes that it reached. */
  probed: Runner;
  /** The statement or test that a probe stands at, unless all it does is print or mark a place. */
  spotOf(probe: number): Spot | undefined;
  edits(clues: Clues): Edit[];
  /** One program that holds all of these. A script's `variant` picks one by its place. Undefined if it cannot compile. */
  build(edits: readonly Edit[]): Promise<Runner | undefined>;
}
