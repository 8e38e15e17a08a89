// Runs changed versions of a program on its cases. It counts work, not time, so every machine finds the same mends.
import type { Runner } from "../languages/language.js";
import type { Run, Script } from "../transcript/events.js";
import type { SearchCase } from "./goal.js";

/** Most changes are wrong, and many never end, so they get little room. One that has shown promise gets more. */
export type Room = "tight" | "wide";

export type Play = (runner: Runner, scripts: Script[], cases: readonly SearchCase[], room: Room) => AsyncIterable<Run>;

export interface Trial {
  played: SearchCase;
  variant?: number;
}

/** In units of about one short console case. */
export const WORK = {
  /** For the search for one mend, and for the line of one slip. */
  mend: 4000,
  slip: 600,
  eventsInAUnit: 40,
  /** An event of a page is a look at the page, or a click on it. */
  pageEventsInAUnit: 10,
  pageLoad: 3,
  build: 30,
  request: 3,
  wideRunaway: 100,
  lostProcess: 600,
};

function extraWorkOf({ ending }: Run, room: Room): number {
  if (!["timeout", "memory", "broke-sandbox"].includes(ending.reason)) return 0;
  // A run that counted its own loops, and stopped itself, says where it was.
  if (!ending.at) return WORK.lostProcess;
  return room === "wide" ? WORK.wideRunaway : 0;
}

export class Trials {
  constructor(
    private readonly play: Play,
    readonly isPage: boolean,
    public left: number,
    /** Work inside a built-in function cannot be counted, so the clock is a backstop. */
    private readonly isOverdue: () => boolean,
  ) {}

  spend(work: number): void {
    this.left -= work;
  }

  costOf({ golden }: Pick<SearchCase, "golden">): number {
    return this.isPage
      ? WORK.pageLoad + golden.length / WORK.pageEventsInAUnit
      : 1 + golden.length / WORK.eventsInAUnit;
  }

  /** One run for each trial. There are fewer when the program has proved too costly to go on with. */
  async run(runner: Runner, trials: readonly Trial[], room: Room): Promise<Run[]> {
    if (trials.length === 0) return [];
    const scripts = trials.map(({ played, variant }) => ({ ...played.script, variant }));
    const runs: Run[] = [];
    this.spend(WORK.request);
    for await (const run of this.play(runner, scripts, [...new Set(trials.map(({ played }) => played))], room)) {
      const extra = extraWorkOf(run, room);
      this.spend(this.costOf((trials[runs.length] as Trial).played) + extra);
      runs.push(run);
      const isOverdue = this.isOverdue();
      if (isOverdue) this.left = 0;
      if ((extra > 0 || isOverdue) && this.left <= 0) break;
    }
    return runs;
  }
}
