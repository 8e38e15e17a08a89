// A case that has been run and compared with its golden.
import type { Verdict } from "../result/result.js";
import type { Event, Run } from "../transcript/events.js";
import type { Comparison } from "./compare.js";

export interface Played {
  name: string;
  golden: readonly Event[];
  /** Nothing of what happened in it may be shown. */
  secret: boolean;
  weight: number;
  /** A run that passes has no events, since they are the golden's. */
  run: Run;
  verdict: Verdict;
  comparison: Comparison;
}
