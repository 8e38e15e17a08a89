// All that is wrong with one problem, as its result will have it.
import type { Failure, ForStaff, Mistake, Result } from "../result/result.js";

export interface ProblemMistakes {
  mistakes: Mistake[];
  /** The first mistake's example. Unlike a mistake, it names a hidden case. */
  failure?: Failure;
  forStaff?: ForStaff;
  flags?: Result["flags"];
}
