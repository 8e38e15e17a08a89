import { createContext, Script } from "node:vm";

/** Real code is read in milliseconds, so the wall clock is safe to use here even on a busy machine. */
const SECONDS = 5;
const script = new Script("work()");
const realm = createContext();

export const TOO_TANGLED = "The code is nested too deeply, or is too tangled, to be read. Make it simpler.";

/**
 * Does some work on a student's source, or gives undefined when it takes too long or too much stack. A source can be
 * built to make any parser or analysis run without end, and only `vm` can stop code that does not yield.
 */
export function withinLimits<Value>(work: () => Value): Value | undefined {
  realm.work = work;
  try {
    return script.runInContext(realm, { timeout: SECONDS * 1000, displayErrors: false });
  } catch (error) {
    if (error instanceof RangeError || (error as NodeJS.ErrnoException)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT")
      return undefined;
    throw error;
  }
}
