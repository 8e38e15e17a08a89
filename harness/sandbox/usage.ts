// What another process is using, as Linux shows it in /proc.
import { existsSync, readFileSync } from "node:fs";
import type { Usage } from "./limits.js";

/** Linux counts CPU time in hundredths of a second, on every kind of machine. */
const TICK_MILLISECONDS = 10;

function childrenFile(pid: number): string {
  return `/proc/${pid}/task/${pid}/children`;
}

/** Gives nothing once the process has gone. */
function read(path: string): string {
  try {
    return readFileSync(path, "latin1");
  } catch {
    return "";
  }
}

export function canWatchFromOutside(): boolean {
  return process.platform === "linux" && existsSync(childrenFile(process.pid)) && existsSync("/bin/sh");
}

/** The process at the end of a chain, such as the program that bubblewrap has started. */
export function innermost(pid: number): number {
  const child = Number.parseInt(read(childrenFile(pid)), 10);
  return child > 0 ? innermost(child) : pid;
}

export function usageOf(pid: number): Usage | undefined {
  // The fields are counted from after the program's name, which may hold anything.
  const stat = read(`/proc/${pid}/stat`);
  const [userTicks, systemTicks] = stat.slice(stat.lastIndexOf(")")).split(" ").slice(12, 14);
  const residentKB = /^VmRSS:\s*(\d+)/m.exec(read(`/proc/${pid}/status`))?.[1];
  if (userTicks === undefined || residentKB === undefined) return undefined;
  return {
    cpuMilliseconds: (Number(userTicks) + Number(systemTicks)) * TICK_MILLISECONDS,
    memoryBytes: Number(residentKB) * 1024,
  };
}
