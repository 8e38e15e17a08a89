// Watches another process's CPU and memory while it does one piece of work. The wall clock has no part in it.

import { setTimeout } from "node:timers/promises";
import type { Usage } from "../../../sandbox/limits.js";
import { usageOf } from "../../../sandbox/usage.js";

const SAMPLE_MILLISECONDS = 100;
/** Where the system will not say what a process has used, its time is counted in samples, and more is allowed. */
const UNMEASURED_FACTOR = 4;

export interface ProcessLimits {
  cpuSeconds: number;
  memoryMB: number;
}

/** This starts other programs to ask, so it is only for systems that have no /proc. */
async function usageOnAnySystem(pid: number): Promise<Usage | undefined> {
  const { default: pidusage } = await import("pidusage");
  const found = await pidusage(pid).catch(() => undefined);
  return found && { cpuMilliseconds: found.ctime, memoryBytes: found.memory };
}

/** Resolves with the limit that the process has passed. It rejects once `signal` says that the work is over. */
export async function limitPassed(pid: number, limits: ProcessLimits, signal: AbortSignal): Promise<"cpu" | "memory"> {
  const allowed = limits.cpuSeconds * 1000;
  let cpuAtStart: number | undefined;
  // Counting samples leaves out the time that a laptop spends asleep.
  let unmeasured = 0;
  for (;;) {
    await setTimeout(SAMPLE_MILLISECONDS, undefined, { signal });
    const usage = usageOf(pid) ?? (await usageOnAnySystem(pid));
    if (usage) {
      cpuAtStart ??= usage.cpuMilliseconds;
      if (usage.memoryBytes > limits.memoryMB * 2 ** 20) return "memory";
      if (usage.cpuMilliseconds - cpuAtStart > allowed) return "cpu";
    } else if (++unmeasured * SAMPLE_MILLISECONDS > allowed * UNMEASURED_FACTOR) return "cpu";
  }
}
