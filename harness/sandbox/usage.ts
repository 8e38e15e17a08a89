// What another process is using, as Linux shows it in /proc.
import { existsSync, readdirSync, readFileSync } from "node:fs";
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

/** The CPU time of a process, and of its children that have ended. */
function ticksOf(pid: number): number[] {
  // The fields are counted from after the program's name, which may hold anything.
  const stat = read(`/proc/${pid}/stat`);
  return stat.slice(stat.lastIndexOf(")")).split(" ").slice(12, 16).map(Number);
}

function residentKB(pid: number): number {
  return Number(/^VmRSS:\s*(\d+)/m.exec(read(`/proc/${pid}/status`))?.[1] ?? 0);
}

/** The CPU time of a process and of all that it has started, and the memory of the largest that has no child. */
export function usageOf(pid: number): Usage | undefined {
  const ticks = ticksOf(pid);
  if (ticks.length === 0) return undefined;
  const children = (read(childrenFile(pid)).match(/\d+/g) ?? []).flatMap((child) => usageOf(Number(child)) ?? []);
  const ownKB = children.length > 0 ? 0 : residentKB(pid);
  return {
    cpuMilliseconds: sum(ticks) * TICK_MILLISECONDS + sum(children.map((own) => own.cpuMilliseconds)),
    memoryBytes: Math.max(ownKB * 1024, ...children.map((own) => own.memoryBytes)),
  };
}

/** A process and all below it, whichever of their threads started them. It stops counting a little past `most`. */
export function familyOf(pid: number, most: number): number[] {
  const family = [pid];
  for (const member of family) {
    if (family.length > most) break;
    for (const thread of threadsOf(member))
      family.push(...(read(`/proc/${member}/task/${thread}/children`).match(/\d+/g) ?? []).map(Number));
  }
  return family;
}

function threadsOf(pid: number): string[] {
  try {
    return readdirSync(`/proc/${pid}/task`);
  } catch {
    return [];
  }
}

/** What some processes use together. */
export function usageOfAll(pids: readonly number[]): Usage {
  return {
    cpuMilliseconds: sum(pids.flatMap(ticksOf)) * TICK_MILLISECONDS,
    memoryBytes: sum(pids.map(residentKB)) * 1024,
  };
}
