// Gives one run its verdict.
import type { Verdict } from "../result/result.js";
import { type Ending, type Event, endedWell, type Run } from "../transcript/events.js";
import { compare, type Mismatch, type Rules } from "./compare.js";
import { diceFault } from "./explain/dice-fault.js";

export interface Judgement {
  verdict: Verdict;
  /** What the verdict rests on. */
  blame: "mismatch" | "ending";
  mismatch?: Mismatch;
}

const BY_ENDING: Record<Ending["reason"], Verdict> = {
  finished: "pass",
  exited: "crash",
  threw: "crash",
  "threw-value": "crash",
  rejected: "crash",
  overflowed: "crash",
  unset: "crash",
  "broke-sandbox": "crash",
  "no-function": "not-run",
  timeout: "timeout",
  memory: "memory-limit",
  "stdout-limit": "output-limit",
  "stderr-limit": "output-limit",
  "files-limit": "output-limit",
  "asked-for-ever": "wrong-input",
  "rolled-for-ever": "wrong-dice",
};

const BY_MISMATCH: Record<Mismatch["kind"], Verdict> = {
  text: "wrong-output",
  "early-read": "wrong-input",
  unread: "wrong-input",
  "roll-count": "wrong-dice",
  near: "near",
};

export function verdictOfEnding({ reason }: Ending): Verdict {
  return BY_ENDING[reason];
}

/** A program that went wrong, and so outran its typing, then trips on the end of input. That is not the cause. */
function trippedOnEndOfInput({ reason }: Ending, mismatch: Mismatch | undefined): boolean {
  if (!mismatch || mismatch.kind === "near" || (BY_ENDING[reason] !== "crash" && reason !== "asked-for-ever"))
    return false;
  const end = mismatch.actual.findIndex(({ kind }) => kind === "waited");
  return end >= 0 && (mismatch.actualAt < end || (mismatch.kind === "early-read" && mismatch.actualAt === end));
}

export function judge(golden: readonly Event[], { events, ending }: Run, rules: Rules): Judgement {
  const mismatch = compare(golden, events, rules);
  if (!mismatch && endedWell(ending)) return { verdict: "pass", blame: "ending" };
  if (mismatch && (endedWell(ending) || trippedOnEndOfInput(ending, mismatch))) {
    return {
      verdict: diceFault(mismatch, rules) ? "wrong-dice" : BY_MISMATCH[mismatch.kind],
      blame: "mismatch",
      mismatch,
    };
  }
  return { verdict: BY_ENDING[ending.reason], blame: "ending", mismatch };
}
