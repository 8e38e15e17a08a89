// Every limit on a running program. The manifest sets two of them, the CPU time and the output of a case.

/** What one case may use. */
export interface Limits {
  cpuSeconds: number;
  outputKB: number;
  /** How many turns its loops may take in all. Past that, a case has timed out. */
  loops?: number;
  /** Whether later cases get fewer turns, once some have been stopped. */
  loopsShrink?: boolean;
  /** How many dice it may roll past its script. */
  extraRolls?: number;
}

const MB = 2 ** 20;

export const TIME = {
  /** A page costs more CPU than a console does. */
  pageFactor: 3,
  /** Test suites are written for runners that allow a test five seconds. */
  testFactor: 5,
  /** A game that a person plays has no golden to bound it, so its CPU and output limits are this many times wider. */
  playFactor: 5,
  /** CPU time judges a program. The wall clock is only a backstop, this many times further off. */
  wallFactor: 120,
  startSeconds: 120,
  /** The CPU that a used process may take to get ready for more cases. Past that, its last program is still running. */
  restartCpuSeconds: 5,
  /** Enough to see what a program that never ends does first. */
  traceSeconds: 0.3,
  sampleMilliseconds: 10,
};

export const MEMORY = {
  bytes: 420 * MB,
  heapMB: 300,
  growthBytes: 100 * MB,
  /** The system refuses more than this. It holds a program back while the grader is too busy to take a sample. */
  hardKB: 2 * 2 ** 20,
};

/** For a native program. The stack is that of Linux. The heap's limit is on addresses, so it leaves room for libraries. */
export const NATIVE_MEMORY = { bytes: 480 * MB, stackBytes: 8 * MB };

/** For a project's own test runner, with all that it starts. */
export const PROJECT = {
  /** The CPU that the runner may use on top of a test's own limit. */
  startSeconds: 10,
  memoryBytes: 1500 * MB,
  processes: 32,
  outputBytes: 4 * MB,
  /** What it may add to its folder. */
  diskBytes: 128 * MB,
  files: 5000,
  /** Processes that use almost no CPU for this long are waiting for something that will never come. */
  idleSeconds: 20,
  sampleMilliseconds: 50,
};

export const OUTPUT = {
  stderrBytes: 2 * MB,
  /** Tiny writes and short lines cost time rather than space, so each counts for this many characters at least. */
  leastLine: 16,
  leastWrite: { stdout: 4, stderr: 32 },
  /** How much is kept of stderr, of an error's message, and of what is printed while a file loads. */
  keptCharacters: 2000,
  mostEvents: 200_000,
  longestReplyBytes: 32 * MB,
};

export const INPUT = {
  /** Past its script a program gets more dice, so that we can see what it does with them, but not for ever. */
  extraRolls: 1000,
  seededRolls: 100_000,
  readsPastEnd: 100,
};

/** When a problem's other cases get the short limits below, or are not run at all. */
export const PATIENCE = {
  /** Each of these costs a second or more. Under `by-mistake`, the turns of loops are counted from the first. */
  kills: 2,
  /** Floods are cheaper, and may be confined to one rule, so only an unbroken run of them counts. */
  floodsInARow: 10,
  /** Even under the short limits, a kill costs a new process. */
  shortKillsInARow: 15,
};

const SHORT = {
  cpuShare: 0.25,
  /** All of a problem's cases share this many turns of a loop, for each second of the full limit. */
  loops: 400_000_000,
  /** A loop that changes a page is thousands of times slower. Each case gets this many turns for each second. */
  pageLoops: 1000,
  extraRolls: 50,
  extraKB: 8,
};

/**
 * For a program that has already been stopped. Counting a loop's turns ends it sooner than the clock, and keeps its
 * process. `sizes` says how many characters each case's golden prints.
 */
export function shortLimits({ cpuSeconds, outputKB }: Limits, sizes: readonly number[], inPage: boolean): Limits {
  return {
    cpuSeconds: cpuSeconds * SHORT.cpuShare,
    outputKB: Math.min(outputKB, Math.ceil((4 * Math.max(...sizes)) / 1024) + SHORT.extraKB),
    extraRolls: SHORT.extraRolls,
    loopsShrink: true,
    loops: Math.ceil(cpuSeconds * (inPage ? SHORT.pageLoops : SHORT.loops / Math.max(sizes.length, 4))),
  };
}

const TRIAL = {
  /** Turns of a loop for each event of the golden. A pause counts for hundreds. */
  loops: 700,
  pageLoops: 15,
  /** How many times more a promising change gets, since a right answer may need a long loop. */
  wider: 200,
  widerInPage: 4,
  extraEvents: 20,
  extraRolls: 12,
  extraKB: 1,
};

/** For a changed program, which often never ends. `size` is that of the largest golden that it is run for. */
export function trialLimits(
  { cpuSeconds, outputKB }: Limits,
  size: { events: number; characters: number },
  inPage: boolean,
  isWide: boolean,
): Limits {
  const loops = (size.events + TRIAL.extraEvents) * (inPage ? TRIAL.pageLoops : TRIAL.loops);
  const widening = inPage ? TRIAL.widerInPage : TRIAL.wider;
  // A line of two characters counts for a whole line.
  const dueKB = Math.ceil((OUTPUT.leastLine * size.characters) / 2 / 1024);
  return {
    cpuSeconds,
    outputKB: Math.min(outputKB, dueKB + TRIAL.extraKB),
    extraRolls: TRIAL.extraRolls,
    loops: isWide ? loops * widening : loops,
  };
}

/** What a process may use for one piece of work. */
export interface Budget {
  cpuSeconds: number;
  memoryBytes?: number;
  /** Filling memory takes CPU too. Work that has grown by this much when its time is up ran out of memory first. */
  growthBytes?: number;
}

export type LimitPassed = "timeout" | "memory";

export function budgetOfCase(cpuSeconds: number): Budget {
  return { cpuSeconds, memoryBytes: MEMORY.bytes, growthBytes: MEMORY.growthBytes };
}

/** Goes by what a process uses now, and used when the work began. */
export function limitPassed(start: Usage, now: Usage, budget: Budget): LimitPassed | undefined {
  const { cpuSeconds, memoryBytes = Number.POSITIVE_INFINITY, growthBytes = memoryBytes } = budget;
  if (now.memoryBytes > memoryBytes) return "memory";
  if (now.cpuMilliseconds - start.cpuMilliseconds <= cpuSeconds * 1000) return undefined;
  return now.memoryBytes - start.memoryBytes > growthBytes ? "memory" : "timeout";
}

export interface Usage {
  cpuMilliseconds: number;
  memoryBytes: number;
}
