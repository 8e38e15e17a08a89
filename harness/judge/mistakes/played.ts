// A case that has been run and given its verdict: what the search for mistakes starts from.
import type { Verdict } from "../../result/result.js";
import type { Event, Run } from "../../transcript/events.js";
import type { Judgement } from "../judge.js";

/** A case's dice, with a spare wherever the program is expected to waste a roll. */
export interface SparePlan {
  dice: number[];
  /** How many of them it should have rolled by each key line of the golden, by the line's index. */
  rollsBy: Map<number, number>;
}

export interface SparedRun extends Run {
  plan: SparePlan;
}

export interface Played {
  golden: readonly Event[];
  /** Nothing of what happened in it may be shown. */
  secret: boolean;
  run: Run;
  verdict: Verdict;
  /** Where the run first differs from the golden, among the lines of each. */
  firstDifference?: { expectedAt: number; actualAt: number };
  /** The same case, run again with a spare die for each roll that the program wastes. */
  spared?: SparedRun;
}

/** Keeps no more than is needed, since every case of a problem is held at once. */
export function playedCase(
  golden: readonly Event[],
  run: Run,
  { verdict, mismatch }: Judgement,
  secret: boolean,
): Played {
  return {
    golden,
    secret,
    run: verdict === "pass" ? { ...run, events: [] } : run,
    verdict,
    firstDifference: mismatch && { expectedAt: mismatch.expectedAt, actualAt: mismatch.actualAt },
  };
}
