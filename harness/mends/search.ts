// Looks for the small changes that take one failing case further and break no other.
import { linesOfRun } from "../judge/judged-lines/rules.js";
import type { Edit } from "../languages/edits.js";
import type { Runner, Workbench } from "../languages/language.js";
import type { Run } from "../transcript/events.js";
import { type Background, cluesFrom } from "./clues.js";
import { byCost, type Effect, type Goal, meanGain, type SearchCase } from "./goal.js";
import { Suspicion } from "./suspicion.js";
import { type Room, type Trials, WORK } from "./trials.js";

/** A change that took the target further, and broke no case that it was tried on. */
export interface Lead {
  edit: Edit;
  /** It `completes` when it leaves nothing wrong, and `clears` when no case goes wrong first as the target did. */
  does: "completes" | "clears" | "helps";
  /** The kind of result in which the target goes wrong first. */
  mends: string;
  /** From -1 to 1: how much of the failing cases it wins. */
  gain: number;
}

export interface Tools {
  workbench: Workbench;
  trials: Trials;
  background: Background;
  /** For a change that cannot share a program with others. */
  buildAlone(edit: Edit): Promise<Runner | undefined>;
}

interface Candidate {
  edit: Edit;
  variant?: number;
  effects: Map<SearchCase, Effect>;
}

/** The work that the first batch of changes may take. Most mends are in it. Each later one is twice as large. */
const FIRST_BATCH = 60;
const LARGEST_BATCH = 400;
/** The work that goes into finding out which cases reach what. */
const PROBING = 120;
/** A case that never ends is slow to probe, and a few show the loop as well as many do. */
const PROBED_TIMEOUTS = 5;
/** How many cases of each sort a change is tried on, before it is tried on them all. */
const SAMPLES = [2, 5];

/** Some items from all along the cheaper part of a list. The last few cases are often far longer than the rest. */
function spread<Item>(items: readonly Item[], most: number): Item[] {
  const cheaper = Math.ceil(items.length * 0.7);
  const size = Math.min(most, cheaper);
  return Array.from({ length: size }, (_, index) => items[Math.floor(((index + 0.5) * cheaper) / size)] as Item);
}

export class Search {
  readonly leads: Lead[] = [];

  private constructor(
    readonly goal: Goal,
    readonly suspicion: Suspicion,
    /** The changes that could make a difference, the most promising first. */
    readonly edits: readonly Edit[],
    private readonly tools: Tools,
  ) {}

  /** Undefined when the target does not go wrong again as it did, such as one that needs a long loop. */
  static async open(goal: Goal, tools: Tools): Promise<Search | undefined> {
    const { workbench, trials, background } = tools;
    const byTurns = [...goal.failing, ...goal.right].flatMap((_played, index) =>
      [goal.failing[index] ?? [], goal.right[index] ?? []].flat(),
    );
    let work = 0;
    const endless = byTurns.filter(({ comparison }) => comparison.verdict === "timeout").slice(PROBED_TIMEOUTS);
    const chosen = byTurns.filter((played) => {
      if (endless.includes(played)) return false;
      const isWithin = work < PROBING;
      work += trials.costOf(played);
      return isWithin;
    });
    const runs = await trials.run(
      workbench.probed,
      chosen.map((played) => ({ played })),
      "tight",
    );
    const probed = new Map<SearchCase, Run>(runs.map((run, place) => [chosen[place] as SearchCase, run]));
    const [run] = runs;
    const difference = goal.differenceIn(goal.target.comparison);
    if (!run || !difference || goal.effectOn(goal.target, run).is === "breaks") return undefined;
    const suspicion = new Suspicion(goal, probed, background.reading);
    const got = linesOfRun(run.events, goal.target.golden, background.reading)[difference.actualAt];
    const clues = cluesFrom(goal.target, got, difference, background);
    return new Search(goal, suspicion, suspicion.inOrder(workbench.edits(clues)), tools);
  }

  /** Tries the changes in order, for as long as `goesOn` says, and gives each lead as it is found. */
  async *run(goesOn: () => boolean): AsyncGenerator<Lead> {
    const { trials, workbench } = this.tools;
    const cost = trials.costOf(this.goal.target);
    let work = FIRST_BATCH;
    for (let done = 0; done < this.edits.length && trials.left > 0 && goesOn(); ) {
      const batch = this.edits.slice(done, done + Math.ceil(Math.min(work, trials.left) / cost));
      done += batch.length;
      work = Math.min(2 * work, LARGEST_BATCH);
      const switched = batch.filter((edit) => workbench.canSwitch(edit));
      const alone = batch.filter((edit) => edit.pitfall && !switched.includes(edit) && edit.patches().length > 0);
      for (const edit of alone) yield* this.#tryAlone(edit);
      if (switched.length > 0) yield* this.#tryTogether(switched, this.edits.slice(done));
    }
  }

  async *#tryAlone(edit: Edit): AsyncGenerator<Lead> {
    if (this.tools.trials.left <= 0) return;
    this.tools.trials.spend(WORK.build);
    const runner = await this.tools.buildAlone(edit);
    if (runner) yield* this.#try(runner, [{ edit, effects: new Map() }]);
  }

  async *#tryTogether(edits: readonly Edit[], upcoming: readonly Edit[] = []): AsyncGenerator<Lead> {
    const { trials, workbench } = this.tools;
    if (trials.left <= 0) return;
    trials.spend(WORK.build);
    const runner = await workbench.build(edits, upcoming);
    if (runner)
      return yield* this.#try(
        runner,
        edits.map((edit, variant) => ({ edit, variant, effects: new Map() })),
      );
    // One change that does not compile must not take the others with it.
    const middle = Math.ceil(edits.length / 2);
    for (const half of edits.length > 1 ? [edits.slice(0, middle), edits.slice(middle)] : [])
      yield* this.#tryTogether(half);
  }

  async *#try(runner: Runner, candidates: Candidate[]): AsyncGenerator<Lead> {
    const { target } = this.goal;
    await this.#measure(runner, candidates, [target], "tight");
    // A change that only forces a decision says less than one that a person might make.
    const doing = (what: Effect["is"]): Candidate[] =>
      candidates
        .filter(({ effects }) => effects.get(target)?.is === what)
        .sort((a, b) => Number(a.edit.forces ?? 0) - Number(b.edit.forces ?? 0));
    for (const candidate of [...doing("mends"), ...doing("helps")]) {
      if (this.tools.trials.left <= 0) return;
      const lead = await this.#follow(runner, candidate);
      if (!lead) continue;
      this.leads.push(lead);
      yield lead;
    }
  }

  /** Tries a change on more and more cases, for as long as it takes the fault away in each. */
  async #follow(runner: Runner, candidate: Candidate): Promise<Lead | undefined> {
    const { edit, effects } = candidate;
    const { failing, unlike, right } = this.goal;
    const atRisk = right.filter((played) => this.suspicion.mayReach(played, edit.probes));
    const untried = (cases: SearchCase[]): SearchCase[] => cases.filter((played) => !effects.has(played));
    const stages = [
      ...SAMPLES.map((size) => () => [failing, unlike, atRisk].flatMap((cases) => spread(untried(cases), size))),
      () => untried([...failing, ...unlike, ...atRisk]).sort(byCost),
    ];
    const all = (): Effect[] => [...effects.values()];
    const isCleared = (): boolean => failing.every((played) => !effects.get(played)?.isStillThere);
    for (const stage of stages) {
      await this.#measure(runner, [candidate], stage(), "wide");
      if (all().some(({ is }) => is === "breaks")) return undefined;
      if (!isCleared() || edit.forces) break;
    }
    const wrong = [...failing, ...unlike];
    const gain = meanGain(wrong.flatMap((played) => effects.get(played) ?? []));
    if (!isCleared()) return { edit, does: "helps", mends: this.goal.label, gain };
    const isComplete = wrong.every((played) => [undefined, "mends"].includes(effects.get(played)?.is));
    return { edit, does: isComplete ? "completes" : "clears", mends: this.goal.label, gain };
  }

  async #measure(runner: Runner, candidates: Candidate[], cases: readonly SearchCase[], room: Room): Promise<void> {
    const trials = candidates.flatMap((candidate) => cases.map((played) => ({ ...candidate, played })));
    for (const [index, run] of (await this.tools.trials.run(runner, trials, room)).entries()) {
      const { played, effects } = trials[index] as (typeof trials)[number];
      effects.set(played, this.goal.effectOn(played, run));
    }
  }
}
