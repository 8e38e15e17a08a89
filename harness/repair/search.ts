// Looks for one small change that takes a mistake away and breaks nothing. Where it is made is the line to show.
import type { Edit, Workbench } from "../languages/edits.js";
import type { Runner } from "../languages/language.js";
import type { Suspicion } from "./suspicion.js";
import { type Room, type Trials, WORK } from "./trials.js";
import type { Effect, VisibleCase, Yardstick } from "./yardstick.js";

/** A change that took the first failing case further. */
export interface Lead {
  edit: Edit;
  /** As the yardstick gives it, on the cases that it was tried on. */
  worth: number;
  isProved: boolean;
}

interface Candidate {
  edit: Edit;
  variant: number;
  effects: Map<VisibleCase, Effect>;
}

/** The work that the first batch of changes may take. Most repairs are in it. Each later one is twice as large. */
const FIRST_BATCH = 60;
const LARGEST_BATCH = 400;
/** How many failing cases, and how many others, sort the leads out before any is tried on every case. */
const SAMPLE = 2;
const FIRST_CHECK = 8;

/** Some items from all along a list. */
function spread<Item>(items: readonly Item[], most: number): Item[] {
  const size = Math.min(most, items.length);
  return Array.from({ length: size }, (_, index) => items[Math.floor(((index + 0.5) * items.length) / size)] as Item);
}

/** Cases come from the cheapest, and the last few are often far longer than the rest. */
function cheaperOf(cases: VisibleCase[]): VisibleCase[] {
  return cases.slice(0, Math.ceil(cases.length * 0.7));
}

export class Search {
  readonly leads: Lead[] = [];

  constructor(
    private readonly workbench: Workbench,
    private readonly trials: Trials,
    private readonly yardstick: Yardstick,
    private readonly suspicion: Suspicion,
  ) {}

  /** Tries changes in order, until one is proved or only `reserve` is left of the budget. */
  async through(edits: readonly Edit[], reserve: number): Promise<void> {
    const cost = this.trials.costOf(this.yardstick.failing[0] as VisibleCase);
    let work = FIRST_BATCH;
    for (let done = 0; done < edits.length && this.trials.left > reserve && !this.#hasProof(); ) {
      const size = Math.ceil(Math.min(work, this.trials.left - reserve) / cost);
      await this.#tryBatch(edits.slice(done, done + size));
      done += size;
      work = Math.min(2 * work, LARGEST_BATCH);
    }
  }

  #hasProof(): boolean {
    return this.leads.some(({ isProved }) => isProved);
  }

  async #tryBatch(edits: readonly Edit[]): Promise<void> {
    this.trials.spend(WORK.build);
    const runner = await this.workbench.build(edits);
    if (!runner) return this.#tryHalves(edits);
    const [first] = this.yardstick.failing as [VisibleCase];
    const all = edits.map((edit, variant): Candidate => ({ edit, variant, effects: new Map() }));
    await this.#measure(runner, all, () => [first], "tight");
    const helping = all.filter(({ effects }) => ["mends", "helps"].includes(effects.get(first) ?? ""));
    // A change that only forces a decision says less than one that a person might make.
    for (const candidate of helping.toSorted((a, b) => Number(a.edit.forces ?? 0) - Number(b.edit.forces ?? 0))) {
      if (this.#hasProof() || this.trials.left <= 0) return;
      const isProved = await this.#prove(runner, candidate);
      this.leads.push({ edit: candidate.edit, worth: this.yardstick.worthOf(candidate.effects), isProved });
    }
  }

  /** One change that does not compile must not take the others with it. */
  async #tryHalves(edits: readonly Edit[]): Promise<void> {
    const middle = Math.ceil(edits.length / 2);
    for (const half of edits.length > 1 ? [edits.slice(0, middle), edits.slice(middle)] : [])
      if (this.trials.left > 0 && !this.#hasProof()) await this.#tryBatch(half);
  }

  /** The cases without the mistake that a change could break. */
  #atRisk({ probes }: Edit): VisibleCase[] {
    return this.yardstick.others.filter((played) => this.suspicion.mayReach(played, probes));
  }

  async #prove(runner: Runner, candidate: Candidate): Promise<boolean> {
    const { edit, effects } = candidate;
    const holds = (): boolean => [...effects].every(([played, effect]) => this.yardstick.isEnough(played, effect));
    const untried = (): VisibleCase[] =>
      [...this.yardstick.failing, ...this.#atRisk(edit)]
        .filter((played) => !effects.has(played))
        .sort((a, b) => a.golden.length - b.golden.length);
    const sample = [this.yardstick.failing.slice(1), this.#atRisk(edit)].flatMap((cases) =>
      spread(cheaperOf(cases), SAMPLE),
    );
    await this.#measure(runner, [candidate], () => sample);
    if (holds()) await this.#measure(runner, [candidate], () => spread(cheaperOf(untried()), FIRST_CHECK));
    if (holds()) await this.#measure(runner, [candidate], untried);
    return holds() && untried().length === 0;
  }

  async #measure(
    runner: Runner,
    candidates: Candidate[],
    casesFor: (candidate: Candidate) => VisibleCase[],
    room: Room = "wide",
  ): Promise<void> {
    const trials = candidates.flatMap((candidate) => casesFor(candidate).map((played) => ({ ...candidate, played })));
    for (const [index, run] of (await this.trials.run(runner, trials, room)).entries()) {
      const { played, effects } = trials[index] as (typeof trials)[number];
      effects.set(played, this.yardstick.effectOn(played, run));
    }
  }
}
