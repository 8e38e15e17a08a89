// The fake timers of the test libraries, over the virtual clock that every program has.
import type { Clock } from "../runtime/clock.js";

const MOST_TIMERS = 100_000;

export type FakeTimers = Record<string, (...args: never[]) => unknown>;

/** The names are those of vitest and Jest. `settle` lets promises run, and `tick` counts work. */
export function fakeTimers(clock: Clock, settle: () => Promise<void>, tick: () => void): FakeTimers {
  /** Yields after each timer that is due by a time. */
  function* firingUntil(end: number): Iterable<void> {
    for (let fired = 0; clock.pending().count > 0 && clock.pending().first <= end; fired++) {
      if (fired === MOST_TIMERS) throw new Error(`${MOST_TIMERS} timers have run, and more keep being set.`);
      tick();
      clock.fireNext();
      yield;
    }
    if (Number.isFinite(end)) clock.pass(end - clock.now);
  }
  const ends: Record<string, (milliseconds: number) => number> = {
    advanceTimersByTime: (milliseconds) => clock.now + milliseconds,
    advanceTimersToNextTimer: () => clock.pending().first,
    runOnlyPendingTimers: () => clock.pending().last,
    runAllTimers: () => Number.POSITIVE_INFINITY,
  };
  const setSystemTime = (time: number | string | Date): void => clock.setDate(new Date(time).getTime());
  const timers: FakeTimers = {
    useFakeTimers: (options?: { now?: number | Date }) => {
      clock.isFrozen = true;
      if (options?.now !== undefined) setSystemTime(options.now);
    },
    useRealTimers: () => {
      clock.isFrozen = false;
    },
    setSystemTime,
    getTimerCount: () => clock.pending().count,
    clearAllTimers: () => clock.clear(),
  };
  for (const [name, endOf] of Object.entries(ends)) {
    timers[name] = (milliseconds: number) => void Array.from(firingUntil(endOf(milliseconds)));
    timers[`${name}Async`] = async (milliseconds: number) => {
      await settle();
      for (const _ of firingUntil(endOf(milliseconds))) await settle();
    };
  }
  return timers;
}
