// A test's time limit. It is held to the time that the test waits for timers, which is the same on every machine.
import { dialect } from "./dialect.js";
import type { Host } from "./host.js";
import type { Action } from "./tree.js";

const USUAL_MILLISECONDS = 5000;

const LIMITS_WORK =
  'This test has a timeout of its own and waits for nothing, so it would pass or fail by the speed of the machine. Take the timeout off. To limit work, set "cpuSeconds" under "limits".';

/** What `vi.setConfig` and `jest.setTimeout` have set. */
export const fileLimit: { milliseconds?: number } = {};

/** Gives what `call` gives. */
export async function withinLimit({ timeout, style }: Action, host: Host, call: () => unknown): Promise<unknown> {
  const start = host.waited();
  const work = call();
  // Only vitest holds a body that never waits to its limit.
  const limitsWork = dialect.isVitest && !(work instanceof Promise) && Boolean(timeout && timeout < USUAL_MILLISECONDS);
  if (limitsWork && host.isRecording) throw new Error(LIMITS_WORK);
  const value = await work;
  const limit = timeout ?? (style === "node" ? undefined : (fileLimit.milliseconds ?? USUAL_MILLISECONDS));
  const waited = host.waited() - start;
  if (limit && waited > limit) throw new Error(`The test took ${waited} ms, and may take ${limit} ms.`);
  return value;
}
