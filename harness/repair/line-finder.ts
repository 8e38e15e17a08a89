// Finds, for each of a program's mistakes, the place where it should be changed, and says how sure that is.
import type { Edit, Spot, Workbench } from "../languages/edits.js";
import type { Finding } from "../languages/finding.js";
import { isSameLine, type Run } from "../transcript/events.js";
import { type Background, cluesFrom } from "./clues.js";
import { bestGuess } from "./guess.js";
import { Search } from "./search.js";
import { Suspicion } from "./suspicion.js";
import type { Trials } from "./trials.js";
import { type Compare, type VisibleCase, Yardstick } from "./yardstick.js";

export interface WrongLine {
  at: Spot;
  isProved: boolean;
  /** The pitfall that is there, in a tutor's words. */
  pitfall?: string;
}

export interface Quest {
  mistake: string;
  /** Set when the place where it shows is a better guess than a weak lead, as for a crash or a slip of wording. */
  showsWhereItIs: boolean;
  /** The share of what is left of the budget that it may use. */
  share: number;
  /** Those that can change what a program does. */
  typeErrors: Promise<Finding[]>;
}

/** The work that goes into finding out which cases reach what. */
const PROBING = 120;

export class LineFinder {
  readonly #probed = new Map<VisibleCase, Run>();
  /** One bug often shows as two mistakes. */
  readonly #repairs: Edit[] = [];

  constructor(
    private readonly workbench: Workbench,
    private readonly trials: Trials,
    private readonly cases: readonly VisibleCase[],
    private readonly compare: Compare,
    private readonly background: Background,
  ) {}

  async find(quest: Quest): Promise<WrongLine | undefined> {
    const yardstick = new Yardstick(quest.mistake, this.cases, this.compare);
    if (yardstick.failing.length === 0 || this.trials.left <= 0) return undefined;
    const reserve = this.trials.left * (1 - quest.share);
    await this.#probe(yardstick);
    // Nothing can be learnt from a case in which the mistake does not show as it did, such as one with a long loop.
    const first = yardstick.failing.find((played) => {
      const probed = this.#probed.get(played);
      return probed && yardstick.effectOn(played, probed) === "none";
    });
    const [run, difference] = first ? [this.#probed.get(first), yardstick.differenceIn(first)] : [];
    if (!first || !run || !difference) return undefined;
    yardstick.putFirst(first);

    const suspicion = new Suspicion(yardstick, this.#probed, this.background.reading);
    const edits = suspicion.inOrder(this.workbench.edits(cluesFrom(first.golden, run, difference, this.background)));
    const search = new Search(this.workbench, this.trials, yardstick, suspicion);
    await search.through([...this.#repairs, ...edits.filter(({ canBeTried }) => canBeTried)], reserve);

    const pitfalls = edits.filter(({ pitfall }) => pitfall?.isCertain);
    const repair = search.leads.find(({ isProved }) => isProved)?.edit;
    if (repair) {
      this.#repairs.push(repair);
      const named = repair.pitfall ? repair : pitfalls.find(({ at }) => isSameLine(at, repair.at));
      return { at: (named ?? repair).at, isProved: true, pitfall: named?.pitfall?.message };
    }
    const guess = bestGuess({
      leads: search.leads,
      pitfalls: pitfalls.filter(({ at }) => !this.#repairs.some((other) => isSameLine(at, other.at))),
      suspicion,
      suspects: suspicion.ranked().flatMap((probe) => this.workbench.spotOf(probe) ?? []),
      typeErrors: await quest.typeErrors,
      wantsWeakGuess: !quest.showsWhereItIs,
    });
    return guess && { at: guess.at, isProved: false, pitfall: guess.pitfall?.message };
  }

  /** Takes failing cases and others by turns, the cheapest first. */
  async #probe({ failing, others }: Yardstick): Promise<void> {
    const byTurns = this.cases.flatMap((_played, index) => [failing[index] ?? [], others[index] ?? []].flat());
    let work = 0;
    const chosen = byTurns.filter((played) => {
      const isWithin = work < PROBING;
      work += this.trials.costOf(played);
      return isWithin && !this.#probed.has(played);
    });
    const runs = await this.trials.run(
      this.workbench.probed,
      chosen.map((played) => ({ played })),
      "tight",
    );
    for (const [index, run] of runs.entries()) this.#probed.set(chosen[index] as VisibleCase, run);
  }
}
