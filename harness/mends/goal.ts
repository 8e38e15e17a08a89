// What a search is to take away, and how one changed run measures up to that.
import { sum } from "../collections.js";
import type { Comparison } from "../judge/compare.js";
import type { Difference } from "../judge/difference.js";
import type { Event, Run, Script } from "../transcript/events.js";

export interface SearchCase {
  golden: readonly Event[];
  script: Script;
  /** Nothing of it may be shown, or be taken for a clue. */
  secret: boolean;
  /** How the program does on it, as it is. */
  comparison: Comparison;
}

/** What a change does to one case. */
export interface Effect {
  is: "mends" | "helps" | "none" | "breaks";
  /** The share of the case that it wins, from -1 to 1. */
  gain: number;
  /** Whether the case still goes wrong first in the kind of result that is being mended. */
  isStillThere: boolean;
}

/** A call with a small argument is less likely to need a long loop. */
function inputSize({ script }: SearchCase): number {
  return [...script.calls, ...script.typed].join().length;
}

export function byCost(a: SearchCase, b: SearchCase): number {
  return a.golden.length - b.golden.length || inputSize(a) - inputSize(b);
}

function wrongIn({ misses, surplus }: Comparison): number {
  return misses.filter(Boolean).length + surplus.length;
}

export class Goal {
  /** The cases that go wrong first as the target does, with the target first, and then the rest from the cheapest. */
  readonly failing: SearchCase[];
  /** The cases that go wrong first in another way, and those that are right. */
  readonly unlike: SearchCase[];
  readonly right: SearchCase[];
  /** The kind of result in which the target goes wrong first. */
  readonly label: string;

  constructor(
    readonly target: SearchCase,
    cases: readonly SearchCase[],
    /** Which differences are to go. */
    private readonly counts: (difference: Difference) => boolean,
    private readonly compare: (golden: readonly Event[], run: Run) => Comparison,
  ) {
    this.label = this.differenceIn(target.comparison)?.labels[0] ?? "";
    const rest = cases.filter((other) => other !== target).sort(byCost);
    const labelOf = ({ comparison }: SearchCase): string | undefined => this.differenceIn(comparison)?.labels[0];
    this.failing = [target, ...rest.filter((other) => labelOf(other) === this.label)];
    this.right = rest.filter((other) => labelOf(other) === undefined);
    this.unlike = rest.filter((other) => ![undefined, this.label].includes(labelOf(other)));
  }

  differenceIn({ differences }: Comparison): Difference | undefined {
    return differences.find(this.counts);
  }

  effectOn({ golden, comparison: was }: SearchCase, run: Run): Effect {
    const now = this.compare(golden, run);
    const [before, after] = [this.differenceIn(was), this.differenceIn(now)];
    const isStuck = before?.labels[0] === this.label && after?.expectedAt === before.expectedAt;
    const isStillThere = after !== undefined && (after.labels[0] === this.label || isStuck);
    if (!after) return { is: before ? "mends" : "none", gain: Number(before !== undefined), isStillThere };
    if (!before || after.expectedAt < before.expectedAt) return { is: "breaks", gain: -1, isStillThere };
    const gain = (wrongIn(was) - wrongIn(now)) / (1 + Math.max(wrongIn(was), wrongIn(now)));
    // A run that is now stopped has not got further, wherever its first difference is.
    const isStopped = now.verdict !== was.verdict && /timeout|limit/.test(now.verdict);
    const helps = !isStopped && (after.expectedAt > before.expectedAt || gain > 0);
    return { is: helps ? "helps" : "none", gain, isStillThere };
  }
}

export function meanGain(effects: Iterable<Effect>): number {
  const gains = Array.from(effects, ({ gain }) => gain);
  return sum(gains) / Math.max(1, gains.length);
}
