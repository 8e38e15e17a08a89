// One difference, with the lines of both sides, as it is put into words.
import type { Line } from "../events-to-lines.js";

/** An index past the end means that side had no more. */
export interface Mismatch {
  kind: "text" | "early-read" | "unread" | "roll-count" | "near";
  expected: Line[];
  actual: Line[];
  expectedAt: number;
  actualAt: number;
}
