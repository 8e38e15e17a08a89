// What is said about a student's source, and the result of a step that may end in that.
import type { Place } from "../transcript/events.js";
import { located } from "../words.js";

/** Something wrong with a source, in words for its author. */
export interface Finding {
  message: string;
  at?: Place;
  /** Set when it says nothing of whether the work is right: a limit of ours was met, or a file could not be opened. */
  obstacle?: "limit" | "unread";
  /** Set when it is an error of syntax, which leaves the rest of the file worth reading. */
  isSyntax?: boolean;
  /** Set for a type error of a kind that nearly always makes a program do the wrong thing. */
  changesRun?: boolean;
}

export type Failed = { ok: false; finding: Finding };
export type Outcome<Value> = { ok: true; value: Value } | Failed;

export function ok<Value>(value: Value): Outcome<Value> {
  return { ok: true, value };
}

export function failed(finding: Finding): Failed {
  return { ok: false, finding };
}

export function findingText({ message, at }: Finding): string {
  return located(at, message);
}
