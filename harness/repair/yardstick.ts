// Measures a changed program against one mistake, whatever other mistakes the program has.
import { sum } from "../collections.js";
import type { Difference } from "../judge/mistakes/difference.js";
import type { Event, Run, Script } from "../transcript/events.js";

/** A case that the student can see. No other is ever given to the search. */
export interface VisibleCase {
  golden: readonly Event[];
  script: Script;
  /** How the program, as it is, differs from the golden, and which mistake each difference is part of. */
  differences: { mistake: string; difference: Difference }[];
}

export type Compare = (played: VisibleCase, run: Run) => Difference[];

/** What a change does to one case. */
export type Effect = "mends" | "helps" | "none" | "breaks";

const ALL_THE_WAY = Number.POSITIVE_INFINITY;

/** A call with a small argument is less likely to need a long loop. */
function inputSize({ script }: VisibleCase): number {
  return [...script.calls, ...script.typed].join().length;
}

export class Yardstick {
  /** The cases that show the mistake, and then the rest, each from the cheapest to play. */
  readonly failing: VisibleCase[];
  readonly others: VisibleCase[];
  /** The lines that other mistakes spoil. A case that gets further may run into those. */
  readonly #spoiltByOthers: Set<string>;

  constructor(
    private readonly mistake: string,
    cases: readonly VisibleCase[],
    private readonly compare: Compare,
  ) {
    const bySize = cases.toSorted((a, b) => a.golden.length - b.golden.length || inputSize(a) - inputSize(b));
    this.failing = bySize.filter((played) => this.differenceIn(played));
    this.others = bySize.filter((played) => !this.failing.includes(played));
    const ofOthers = cases.flatMap(({ differences }) => differences).filter((found) => found.mistake !== mistake);
    this.#spoiltByOthers = new Set(ofOthers.map(({ difference }) => difference.shape));
  }

  /** Makes this the case on which every change is tried first. */
  putFirst(played: VisibleCase): void {
    this.failing.unshift(...this.failing.splice(this.failing.indexOf(played), 1));
  }

  /** Where the mistake first shows in a case. */
  differenceIn({ differences }: VisibleCase): Difference | undefined {
    const own = differences.filter(({ mistake }) => mistake === this.mistake).map(({ difference }) => difference);
    return own.toSorted((a, b) => a.expectedAt - b.expectedAt)[0];
  }

  effectOn(played: VisibleCase, run: Run): Effect {
    const before = this.differenceIn(played)?.expectedAt ?? ALL_THE_WAY;
    const ofOthers = played.differences.filter(({ mistake }) => mistake !== this.mistake);
    const wasThere = ({ expectedAt, shape }: Difference): boolean =>
      expectedAt !== before &&
      ofOthers.some(({ difference }) => difference.expectedAt === expectedAt && difference.shape === shape);
    const lastSeen = Math.max(...played.differences.map(({ difference }) => difference.expectedAt));
    const wasHidden = ({ expectedAt, shape }: Difference): boolean =>
      played.differences.length > 0 &&
      expectedAt > lastSeen &&
      this.#spoiltByOthers.has(shape) &&
      shape !== this.differenceIn(played)?.shape;
    const left = this.compare(played, run).filter((difference) => !wasThere(difference) && !wasHidden(difference));
    const after = Math.min(...left.map(({ expectedAt }) => expectedAt));
    if (after === before) return "none";
    if (after < before) return "breaks";
    return after === ALL_THE_WAY ? "mends" : "helps";
  }

  /** Whether an effect is all that a repair has to do to a case. */
  isEnough(played: VisibleCase, effect: Effect): boolean {
    return effect === (this.differenceIn(played) ? "mends" : "none");
  }

  /** From -1 to 1: how much of the mistake a change takes away, less how much else it breaks. */
  worthOf(effects: ReadonlyMap<VisibleCase, Effect>): number {
    const WORTH: Record<Effect, number> = { mends: 1, helps: 0.7, none: 0, breaks: -1 };
    const average = (cases: VisibleCase[]): number => {
      const worths = cases.flatMap((played) => (effects.has(played) ? WORTH[effects.get(played) as Effect] : []));
      return sum(worths) / Math.max(1, worths.length);
    };
    return average(this.failing) + average(this.others) / 2;
  }
}
