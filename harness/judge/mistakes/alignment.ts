// What the walks of a console program and of a page both take and give.
import type { Tolerance } from "../tolerance.js";
import type { Difference } from "./difference.js";
import type { GoldenFacts, GoldenLine } from "./golden-facts.js";
import type { ShapedLine } from "./shapes.js";

export interface Setting {
  facts: GoldenFacts;
  tolerance: Tolerance;
  isEverPrinted(shape: string): boolean;
  /** How many dice the run should have rolled by a line of the golden. */
  rollsDue(line: ShapedLine): number;
}

/** A line of the golden, and the run's line in its place. */
export interface Pair {
  wanted: GoldenLine;
  got: ShapedLine;
  right: boolean;
}

export interface Alignment {
  differences: Difference[];
  pairs: Pair[];
  /** The golden's decoration that the run went past, each with the run's own line if it has one. */
  decoration: Map<ShapedLine, ShapedLine | undefined>;
  /** The bug after which nothing more could be compared, or after which the values stayed wrong. */
  lastingBug?: Difference;
  /** The golden's line at which the comparison ended. */
  reached: GoldenLine;
  /** Whether it ended there because the run crashed or was stopped. */
  cutOff: boolean;
}
