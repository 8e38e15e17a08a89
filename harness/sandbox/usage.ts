// What another process is using, as Linux shows it in /proc.
import { existsSync, readFileSync } from "node:fs";
import { sum } from "../collections.js";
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

let isVisible: boolean | undefined;

export function canWatchFromOutside(): boolean {
  isVisible ??= process.platform === "linux" && existsSync(childrenFile(process.pid)) && existsSync("/bin/sh");
  return isVisible;
}

/** The CPU time of a process and of all that it has started, and the memory of the largest that has no child. */
export function usageOf(pid: number): Usage | undefined {
  // The fields are counted from after the program's name, which may hold anything.
  const stat = read(`/proc/${pid}/stat`);
  const ticks = stat.slice(stat.lastIndexOf(")")).split(" ").slice(12, 16).map(Number);
  if (ticks.length === 0) return undefined;
  const children = (read(childrenFile(pid)).match(/\d+/g) ?? []).flatMap((child) => usageOf(Number(child)) ?? []);
  const residentKB = children.length > 0 ? 0 : Number(/^VmRSS:\s*(\d+)/m.exec(read(`/proc/${pid}/status`))?.[1] ?? 0);
  return {
    cpuMilliseconds: sum(ticks) * TICK_MILLISECONDS + sum(children.map((own) => own.cpuMilliseconds)),
    memoryBytes: Math.max(residentKB * 1024, ...children.map((own) => own.memoryBytes)),
  };
}
