// Holds a case to its limits from inside, on systems where the grader cannot see what another process uses.
import { budgetOfCase, type LimitPassed, limitPassed, TIME, type Usage } from "../../../sandbox/limits.js";

/** Reading the clock takes as long as ten turns of an empty loop, so quick loops read it only this often. */
const MOST_TURNS_PER_LOOK = 64;

function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return Math.round((user + system) / 1000);
}

function memoryBytes(): number {
  try {
    return process.memoryUsage.rss();
  } catch {
    // Inside bubblewrap there is no /proc. Elsewhere the peak is no use: it starts at the parent's size.
    return process.resourceUsage().maxRSS * 1024;
  }
}

export class OwnUsage {
  #start: Usage = { cpuMilliseconds: 0, memoryBytes: 0 };
  #cpuSeconds = 0;
  #turnsPerLook = 1;
  #turnsLeft = 1;
  #lastSample = 0;

  /** Where the grader watches from outside, only the CPU time is looked at, and only when a case ends. */
  constructor(private readonly watchesAll: boolean) {}

  /** From now, the case may use this much CPU, and the usual memory. */
  allow(cpuSeconds: number): void {
    this.#start = this.#now();
    this.#cpuSeconds = cpuSeconds;
    this.#turnsPerLook = 1;
    this.#turnsLeft = 1;
  }

  limitPassed(): LimitPassed | undefined {
    return limitPassed(this.#start, this.#now(), budgetOfCase(this.#cpuSeconds));
  }

  /** Asked at each turn of a loop. */
  isSampleDue(): boolean {
    if (--this.#turnsLeft > 0) return false;
    const now = Date.now();
    const isDue = Math.abs(now - this.#lastSample) >= TIME.sampleMilliseconds;
    if (isDue) this.#lastSample = now;
    // A slow turn may be one that fills memory.
    this.#turnsPerLook = isDue ? 1 : Math.min(2 * this.#turnsPerLook, MOST_TURNS_PER_LOOK);
    this.#turnsLeft = this.#turnsPerLook;
    return isDue;
  }

  #now(): Usage {
    return { cpuMilliseconds: cpuMilliseconds(), memoryBytes: this.watchesAll ? memoryBytes() : 0 };
  }
}
