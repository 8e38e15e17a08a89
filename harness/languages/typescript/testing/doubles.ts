// `vi`, `jest` and node:test's `mock`: spies, and fake timers.
import { clearAllMocks, fn, isMockFunction, resetAllMocks, restoreAllMocks, spyOn } from "@vitest/spy";
import type { Host } from "./host.js";
import { fileLimit } from "./time-limits.js";

const MODULE_MOCKS = ["mock", "doMock", "unmock", "importActual", "requireActual", "resetModules", "isolateModules"];

function refuseModuleMocks(): never {
  throw new Error("Mocking a module is not supported here. Pass the fake in, or use spyOn on an object.");
}

/** `vi` and `jest` are one object here. */
export function doubles({ timers }: Host): object {
  const all: Record<string, unknown> = {
    ...{ fn, spyOn, isMockFunction, clearAllMocks, resetAllMocks, restoreAllMocks },
    ...Object.fromEntries(MODULE_MOCKS.map((name) => [name, refuseModuleMocks])),
    mocked: (value: unknown) => value,
    setTimeout: (milliseconds: number) => void Object.assign(fileLimit, { milliseconds }),
    setConfig: ({ testTimeout }: { testTimeout?: number }) => {
      fileLimit.milliseconds = testTimeout ?? fileLimit.milliseconds;
    },
  };
  for (const [name, act] of Object.entries(timers)) all[name] = (...args: never[]): unknown => act(...args) ?? all;
  return all;
}

export function nodeMock({ nodeMock: newMock, timers }: Host): ReturnType<Host["nodeMock"]> {
  const { useFakeTimers, useRealTimers, advanceTimersByTime, runOnlyPendingTimers, setSystemTime } = timers;
  const value = {
    enable: useFakeTimers,
    reset: useRealTimers,
    tick: advanceTimersByTime,
    runAll: runOnlyPendingTimers,
    setTime: setSystemTime,
  };
  return Object.defineProperties(newMock(), { timers: { value }, module: { value: refuseModuleMocks } });
}
