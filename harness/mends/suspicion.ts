// Ranks the parts of a program by how closely reaching them goes with a mistake.

import type { Line } from "../judge/events-to-lines.js";
import { linesOfRun, type ReadingRules } from "../judge/judged-lines/rules.js";
import type { Edit } from "../languages/edits.js";
import type { Run } from "../transcript/events.js";
import type { Goal, SearchCase } from "./goal.js";

/** What was reached this many probes before the mistake showed is half as fresh as the very last. */
const HALF_LIFE = 10;
const PITFALL_BONUS = 0.2;

/** The probes that a run reached before one of its lines was done, each once, the latest first. */
function reachedBefore({ events, trail = [] }: Run, line: Line | undefined): number[] {
  const event = line?.from.at(-1)?.[1];
  const end = event ? events.indexOf(event) + 1 : trail.length;
  return [...new Set(trail.slice(0, end).flat().reverse())];
}

export class Suspicion {
  readonly #scores = new Map<number, number>();
  readonly #reached = new Map<SearchCase, Set<number>>();

  /** `probed` holds a run with probes for some of the cases, the first failing one among them. */
  constructor(goal: Goal, probed: ReadonlyMap<SearchCase, Run>, reading?: ReadingRules) {
    for (const [played, { trail = [], ending }] of probed)
      if (ending.reason !== "timeout") this.#reached.set(played, new Set(trail.flat()));
    const inFailing = goal.failing.flatMap((played) => {
      const run = probed.get(played);
      const { way, actualAt = 0 } = goal.differenceIn(played.comparison) ?? {};
      if (!run) return [];
      const isAtEnd = way === "ending";
      return [reachedBefore(run, isAtEnd ? undefined : linesOfRun(run.events, played.golden, reading)[actualAt])];
    });
    const inOthers = goal.right.flatMap((played) => this.#reached.get(played) ?? []);
    for (const probe of inFailing[0] ?? []) {
      const ages = inFailing.map((probes) => probes.indexOf(probe)).filter((age) => age >= 0);
      const passed = inOthers.filter((probes) => probes.has(probe)).length;
      // Ochiai's measure: high for what every failing case reaches, and no other does.
      const closeness = ages.length / Math.sqrt(inFailing.length * (ages.length + passed));
      const freshness = HALF_LIFE / (HALF_LIFE + Math.max(...ages));
      this.#scores.set(probe, (ages.length / inFailing.length) * (0.4 + 0.6 * closeness) * (0.5 + 0.5 * freshness));
    }
  }

  /** From 0 to 1. It is 0 when the first failing case had reached none of these by the time that it went wrong. */
  of(probes: readonly number[]): number {
    return Math.max(0, ...probes.map((probe) => this.#scores.get(probe) ?? 0));
  }

  /** How likely a change is to be the mend. A pitfall gets a bonus, since it has the better explanation. */
  promiseOf({ likelihood, probes, pitfall }: Edit): number {
    const promise = likelihood * this.of(probes);
    return pitfall && (promise > 0 || probes.length === 0) ? promise + PITFALL_BONUS : promise;
  }

  /** The changes that could make a difference, the most promising first. */
  inOrder(edits: readonly Edit[]): Edit[] {
    return edits
      .map((edit) => ({ edit, promise: this.promiseOf(edit) }))
      .filter(({ promise }) => promise > 0)
      .sort((a, b) => b.promise - a.promise)
      .map(({ edit }) => edit);
  }

  /** The probes, the most suspect first. */
  ranked(): number[] {
    return [...this.#scores].sort(([, a], [, b]) => b - a).map(([probe]) => probe);
  }

  /** False only when a case is known to reach none of these. */
  mayReach(played: SearchCase, probes: readonly number[]): boolean {
    const reached = this.#reached.get(played);
    return !reached || probes.some((probe) => reached.has(probe));
  }
}
