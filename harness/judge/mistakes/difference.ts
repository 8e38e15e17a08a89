// What comes of aligning one run with its golden.
import type { MistakeKind } from "../../result/result.js";
import type { ShapedLine } from "./shapes.js";

/** Each way in which a run can differ, with the kind of mistake that it is reported as. */
export const KIND_OF = {
  reworded: "wording",
  "letter-case": "wording",
  punctuation: "wording",
  spaces: "spacing",
  "blank-line": "spacing",
  "line-break": "spacing",
  colour: "colour",
  "extra-line": "extra-line",
  "missing-decoration": "missing-line",
  "line-order": "line-order",
  "wrong-value": "wrong-value",
  "wrong-throw": "wrong-value",
  "swapped-values": "wrong-value",
  "printed-result": "wrong-value",
  "wrong-line": "wrong-step",
  "wrong-decoration": "wrong-step",
  "missing-key-line": "wrong-step",
  "surplus-line": "wrong-step",
  "extra-roll": "dice",
  "missing-roll": "dice",
  "other-die": "dice",
  "early-read": "input",
  unread: "input",
  crash: "crash",
  limit: "limit",
} as const satisfies Record<string, MistakeKind>;

/** One place where a run differs from its golden. */
export interface Difference {
  way: keyof typeof KIND_OF;
  /** Differences that share a label are one mistake. The first label says nothing of the student's own text. */
  labels: [string, ...string[]];
  /** Places among the lines of the golden and of the run. */
  expectedAt: number;
  actualAt: number;
  /** The shape of the line that it is about. */
  shape: string;
  /** A bug that only moves or repeats lines that tell nothing new. It costs no more than leaving them out would. */
  minor?: boolean;
  /** It only follows from another difference, which shows the mistake better. */
  follows?: boolean;
}

export function differenceAt(
  wanted: ShapedLine,
  got: ShapedLine,
  way: Difference["way"],
  ...labels: Difference["labels"]
): Difference {
  return { way, labels, expectedAt: wanted.index, actualAt: got.index, shape: wanted.shape };
}
