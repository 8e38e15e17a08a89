// What the test libraries need from the runtime, which is outside their realm.
import type { FakeTimers } from "./fake-timers.js";

export interface Host {
  runsXit: boolean;
  /** Whether the reference is being recorded, which is the time to refuse a test. */
  isRecording: boolean;
  timers: FakeTimers;
  /** How long the case has waited for timers so far, in pretend milliseconds. */
  waited(): number;
  /** A new copy of Node's `assert`. */
  assert(isStrict: boolean): object;
  /** A new `mock` of node:test. */
  nodeMock(): { restoreAll(): void };
  /** Throws when the case has ended. */
  guard(): void;
}
