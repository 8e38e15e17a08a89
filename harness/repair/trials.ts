// Runs changed versions of a program on visible cases, and counts the work. The clock has no part in what is found.
import type { Runner } from "../languages/language.js";
import type { Event, Run, Script } from "../transcript/events.js";
import type { VisibleCase } from "./yardstick.js";

export type Play = (runner: Runner, scripts: Script[], goldens: (readonly Event[])[]) => AsyncIterable<Run>;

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
  lostProcess: 600,
};

export class Trials {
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

  /** One run for each trial. There are fewer when the program has had to be stopped from outside too often. */
  async run(runner: Runner, trials: readonly Trial[]): Promise<Run[]> {
    const scripts = trials.map(({ played, variant }) => ({ ...played.script, variant }));
    const goldens = [...new Set(trials.map(({ played }) => played.golden))];
    const runs: Run[] = [];
    this.spend(WORK.request);
    for await (const run of this.play(runner, scripts, goldens)) {
      this.spend(this.costOf((trials[runs.length] as Trial).played));
      runs.push(run);
      const wasKilled =
        run.events.length === 0 && ["timeout", "memory", "broke-sandbox"].includes(run.ending.reason) && !run.ending.at;
      if (wasKilled) this.spend(WORK.lostProcess);
      if (wasKilled && this.left <= 0) break;
    }
    return runs;
  }
}
