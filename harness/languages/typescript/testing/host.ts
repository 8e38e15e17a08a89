// What the test libraries need from the runtime, which is outside their realm.
import type { FakeTimers } from "./fake-timers.js";

export interface Host {
  runsXit: boolean;
  timers: FakeTimers;
  /** A new copy of Node's `assert`. */
  assert(isStrict: boolean): object;
  /** A new `mock` of node:test. */
  nodeMock(): { restoreAll(): void };
  /** Throws when the case has ended. */
  guard(): void;
}
