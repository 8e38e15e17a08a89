// One way in which a run differs from its golden.
import { isSlip, type MistakeKind } from "../result/result.js";

/** Each way, with the kind of mistake that it is reported as. */
export const KIND_OF = {
  reworded: "wording",
  "letter-case": "wording",
  punctuation: "wording",
  spaces: "spacing",
  "blank-line": "spacing",
  "line-break": "spacing",
  "end-of-line": "spacing",
  "lacking-output": "wrong-value",
  colour: "colour",
  "extra-line": "extra-line",
  "missing-line": "missing-line",
  "line-order": "line-order",
  "wrong-value": "wrong-value",
  "unknown-words": "wrong-value",
  "wrong-line": "wrong-step",
  "missing-result": "wrong-step",
  "surplus-result": "wrong-step",
  "extra-roll": "dice",
  "missing-roll": "dice",
  "early-read": "input",
  unread: "input",
  ending: "crash",
} as const satisfies Record<string, MistakeKind>;

export type Way = keyof typeof KIND_OF;

export interface Difference {
  way: Way;
  /** Places among the lines of the golden and of the run. One past the end means that side had no more. */
  expectedAt: number;
  actualAt: number;
  /** Differences that share a label are one mistake. The first names the golden's line, or a habit such as capitals. */
  labels: [string, ...string[]];
  /** What the run had there. */
  got: string;
  /** Whether the two differ only in spacing, letter case or punctuation. */
  isCosmetic?: boolean;
  /** For a slip: set when a bug could cause it too, as it can a prompt that is missing. */
  mayFollow?: boolean;
  /** For dice: set when it is only the number of rolls in a call that differs. */
  isOfCount?: boolean;
  /** For unknown words: the shapes of the answer and of the words, and the answer as it is written. */
  words?: { due: string; own: string; expected: string };
}

/** A fault is any difference that is not a slip of presentation. */
export function isFault({ way }: Difference): boolean {
  return !isSlip(KIND_OF[way]);
}
