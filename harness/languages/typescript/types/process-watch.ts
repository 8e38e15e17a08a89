// Watches another process's CPU and memory while it does one piece of work. The wall clock has no part in it.
import { setTimeout } from "node:timers/promises";

const SAMPLE_MILLISECONDS = 100;
/** Where the system will not say what a process has used, its time is counted in samples, and more is allowed. */
const UNMEASURED_FACTOR = 4;

export interface ProcessLimits {
  cpuSeconds: number;
  memoryMB: number;
}

/** Resolves with the limit that the process has passed. It rejects once `signal` says that the work is over. */
export async function limitPassed(pid: number, limits: ProcessLimits, signal: AbortSignal): Promise<"cpu" | "memory"> {
  const allowed = limits.cpuSeconds * 1000;
  let cpuAtStart: number | undefined;
  // Counting samples leaves out the time that a laptop spends asleep.
  let unmeasured = 0;
  for (;;) {
    await setTimeout(SAMPLE_MILLISECONDS, undefined, { signal });
    const { default: pidusage } = await import("pidusage");
    const usage = await pidusage(pid).catch(() => undefined);
    if (usage) {
      cpuAtStart ??= usage.ctime;
      if (usage.memory > limits.memoryMB * 2 ** 20) return "memory";
      if (usage.ctime - cpuAtStart > allowed) return "cpu";
    } else if (++unmeasured * SAMPLE_MILLISECONDS > allowed * UNMEASURED_FACTOR) return "cpu";
  }
}
