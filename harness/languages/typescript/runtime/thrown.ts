// What a case that must throw makes of an error.
import { types } from "node:util";
import type { Recorder } from "./recorder.js";

/** No program means to throw these. A recursion with no end must not pass for a check that throws a RangeError. */
const ACCIDENT =
  /^(Maximum call stack|Array buffer allocation|Invalid string length)|is not (defined|a function|a constructor)$/;

function classOf(thrown: unknown): string {
  if (typeof thrown !== "object" || thrown === null) return thrown == null ? String(thrown) : `a ${typeof thrown}`;
  return String(Object.getPrototypeOf(thrown)?.constructor?.name ?? "Object").slice(0, 100);
}

/** Records an error as the outcome of a call, and tells whether it was one that can be. */
export function noteThrown(thrown: unknown, recorder: Recorder): boolean {
  if (recorder.ended || (types.isNativeError(thrown) && ACCIDENT.test(thrown.message))) return false;
  recorder.note({ kind: "threw", text: classOf(thrown), at: recorder.placesOf(thrown) });
  return true;
}
