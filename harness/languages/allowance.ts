// Limits the CPU that we spend on reading one submission. A source can be built to make any parser run without end.
import { createContext, Script } from "node:vm";
import { errorCode, GraderFault } from "../errors.js";
import { type Failed, failed } from "./finding.js";

/** Real code is read in milliseconds. */
const STEP_MILLISECONDS = 3000;
const TOTAL_MILLISECONDS = 10_000;
/** Each try has twice as long on the clock as the last, so the last one suits a machine that is many times overloaded. */
const MOST_TRIES = 8;
const script = new Script("work()");
const realm = createContext();

export const TOO_TANGLED = "The code is nested too deeply, or is too tangled, to be read. Make it simpler.";

export function tooTangled({ path }: { path: string }): Failed {
  return failed({ message: TOO_TANGLED, at: { file: path, line: 1 }, obstacle: "limit" });
}

type Attempt<Value> = { outcome: "done"; value: Value } | { outcome: "overflowed" | "stopped" };

/**
 * Only `vm` can stop code that does not yield, and it does so by the clock. It could listen for Ctrl-C as well, but that
 * starts a second thread for each of a submission's forty steps. So Ctrl-C waits for the step to end.
 */
function attempt<Value>(work: () => Value, timeout: number): Attempt<Value> {
  realm.work = work;
  try {
    return { outcome: "done", value: script.runInContext(realm, { timeout, displayErrors: false }) };
  } catch (error) {
    if (error instanceof RangeError) return { outcome: "overflowed" };
    if (errorCode(error) === "ERR_SCRIPT_EXECUTION_TIMEOUT") return { outcome: "stopped" };
    throw error;
  }
}

export class Allowance {
  #millisecondsLeft = TOTAL_MILLISECONDS;

  /**
   * Does some work on a student's source, or gives undefined when it takes too much CPU or stack. Work that the clock
   * stopped before it had used its CPU, as when a laptop's lid is closed, is done again. So it must be safe to repeat.
   */
  run<Value>(work: () => Value): Value | undefined {
    const allowed = Math.min(STEP_MILLISECONDS, this.#millisecondsLeft);
    if (allowed <= 0) return undefined;
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const before = process.cpuUsage();
      const result = attempt(work, Math.ceil(allowed * 1.2 * 2 ** tries));
      const { user, system } = process.cpuUsage(before);
      const used = (user + system) / 1000;
      if (result.outcome === "stopped" && used < allowed) continue;
      this.#millisecondsLeft -= used;
      return result.outcome === "done" ? result.value : undefined;
    }
    throw new GraderFault("The machine is too busy, or was paused too often, for the code to be read.");
  }
}
