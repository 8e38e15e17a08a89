// Runs changed versions of a program on visible cases. It counts work, not time, so every machine finds the same line.
import type { Runner } from "../languages/language.js";
import type { Event, Run, Script } from "../transcript/events.js";
import type { VisibleCase } from "./yardstick.js";

/** Most changes are wrong, and many never end, so they get little room. One that has shown promise gets more. */
export type Room = "tight" | "wide";

export type Play = (runner: Runner, scripts: Script[], goldens: (readonly Event[])[], room: Room) => AsyncIterable<Run>;

export interface Trial {
  played: VisibleCase;
  variant?: number;
}

/** In units of about one short console case. */
export const WORK = {
  /** For all of a problem's mistakes together. */
  budget: 2400,
  eventsInAUnit: 40,
  /** An event of a page is a look at the page, or a click on it. */
  pageEventsInAUnit: 5,
  pageLoad: 5,
  build: 30,
  request: 3,
  wideRunaway: 100,
  lostProcess: 600,
};

/** Work inside a built-in function cannot be counted, and a program can be made of little else. No sound one gets near this. */
const BACKSTOP_MILLISECONDS = 30_000;

function extraWorkOf({ ending }: Run, room: Room): number {
  if (!["timeout", "memory", "broke-sandbox"].includes(ending.reason)) return 0;
  // A run that counted its own loops, and stopped itself, says where it was.
  if (!ending.at) return WORK.lostProcess;
  return room === "wide" ? WORK.wideRunaway : 0;
}

export class Trials {
  readonly #began = performance.now();
  #spent = 0;

  constructor(
    private readonly play: Play,
    readonly isPage: boolean,
  ) {}

  get left(): number {
    return WORK.budget - this.#spent;
  }

  spend(work: number): void {
    this.#spent += work;
  }

  costOf({ golden }: VisibleCase): number {
    return this.isPage
      ? WORK.pageLoad + golden.length / WORK.pageEventsInAUnit
      : 1 + golden.length / WORK.eventsInAUnit;
  }

  /** One run for each trial. There are fewer when the program has proved too costly to go on with. */
  async run(runner: Runner, trials: readonly Trial[], room: Room): Promise<Run[]> {
    const scripts = trials.map(({ played, variant }) => ({ ...played.script, variant }));
    const goldens = [...new Set(trials.map(({ played }) => played.golden))];
    const runs: Run[] = [];
    this.spend(WORK.request);
    for await (const run of this.play(runner, scripts, goldens, room)) {
      const extra = extraWorkOf(run, room);
      this.spend(this.costOf((trials[runs.length] as Trial).played) + extra);
      runs.push(run);
      const isOverdue = performance.now() - this.#began > BACKSTOP_MILLISECONDS;
      if (isOverdue) this.spend(WORK.budget);
      if ((extra > 0 || isOverdue) && this.left <= 0) break;
    }
    return runs;
  }
}
