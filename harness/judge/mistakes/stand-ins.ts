// Looks through one run for the golden lines that its strange lines stand in for.

import { diffArrays } from "diff";
import type { Tolerance } from "../tolerance.js";
import type { GoldenFacts } from "./golden-facts.js";
import { likeness, type ShapedLine, sameValue, sameValues } from "./shapes.js";

/** How to read a student's line as one of the golden's: each value is theirs by its place, or the golden's own. */
export interface Reading {
  shape: string;
  /** Absent when the student's values are taken as they are. */
  values?: (number | string)[];
}

/** What one strange line was, at one place in one run. */
export type Sighting = {
  line: ShapedLine;
} /** Each way to read it as the one or two golden lines that were due there. */ & (
  | { is: "stand-in"; ways: Reading[][] }
  /** Nothing was due there, or something was and this is not it. */
  | { is: "extra" | "unclear" }
);

/** From this likeness, a line is taken for a misspelling. */
export const MISSPELT = 0.7;
const LONGEST_STRETCH = 150;
const MOST_PAIRED = 40;
const MOST_VALUES = 5;

/** Every way to find some values among others, each in a place of its own. */
function placesOf(wanted: readonly string[], got: readonly string[], tolerance: Tolerance): number[][] {
  let ways: number[][] = [[]];
  for (const value of wanted) {
    const places = [...got.keys()].filter((place) => sameValue(value, got[place], tolerance));
    ways = ways.flatMap((way) => places.filter((place) => !way.includes(place)).map((place) => [...way, place]));
  }
  return ways;
}

export class StandIns {
  constructor(
    private readonly facts: GoldenFacts,
    private readonly tolerance: Tolerance,
  ) {}

  /** It looks only as far as the run keeps in step with the golden. */
  *sightings(golden: readonly ShapedLine[], run: readonly ShapedLine[]): Iterable<Sighting> {
    const runStretches = stretchesOf(run);
    for (const [place, wanted] of stretchesOf(golden).entries()) {
      const got = runStretches[place];
      if (!got) return;
      const inStep = yield* this.#inStretch(wanted.lines, got.lines);
      if (!inStep || wanted.end.shape !== got.end.shape) return;
    }
  }

  *#inStretch(wanted: ShapedLine[], got: ShapedLine[]): Generator<Sighting, boolean> {
    if (got[0]?.kind === "showed") {
      for (const [place, line] of got.entries())
        if (this.facts.isStrange(line)) yield* this.#paired(wanted.slice(place, place + 1), [line]);
      return wanted[0]?.rolls === got[0].rolls;
    }
    const hunks = hunksOf(wanted.slice(0, LONGEST_STRETCH), got.slice(0, LONGEST_STRETCH));
    const leftOut = new Set(hunks.flatMap(({ removed }) => removed.map(({ shape }) => shape)));
    for (const { removed, added } of hunks) {
      const isMoved = ({ shape }: ShapedLine): boolean => leftOut.has(shape) || this.facts.decoration.has(shape);
      const wentAnotherWay = added.findIndex((line) => !this.facts.isStrange(line) && !isMoved(line));
      const before = wentAnotherWay < 0 ? added : added.slice(0, wentAnotherWay);
      const strange = before.filter((line) => this.facts.isStrange(line));
      const sightings = this.#paired(removed.slice(0, MOST_PAIRED), strange.slice(0, MOST_PAIRED));
      yield* sightings;
      if (wentAnotherWay >= 0 || sightings.some(({ is }) => is === "unclear")) return false;
    }
    return true;
  }

  /** Pairs strange lines with the golden lines that were left out beside them, in order, as well as they can be. */
  #paired(wanted: ShapedLine[], got: ShapedLine[]): Sighting[] {
    interface Pairing {
      score: number;
      standIns: Sighting[];
      /** Whether it leaves out a golden line that holds a value. */
      losesValue: boolean;
    }
    const known = new Map<number, Pairing>();
    const best = (wantedAt: number, gotAt: number): Pairing => {
      const [due, line] = [wanted[wantedAt], got[gotAt]];
      const holdsValue = ({ shape }: ShapedLine): boolean => !this.facts.isFixed(shape);
      if (!due || !line) return { score: 0, standIns: [], losesValue: wanted.slice(wantedAt).some(holdsValue) };
      const key = wantedAt * got.length + gotAt;
      const found = known.get(key);
      if (found) return found;
      const options: Pairing[] = [];
      for (const targets of [[due], wanted.slice(wantedAt, wantedAt + 2)]) {
        const ways = this.#waysToRead(line, targets);
        if (ways.length === 0) continue;
        const rest = best(wantedAt + targets.length, gotAt + 1);
        const score = rest.score + 1 + targets.filter(holdsValue).length + likeness(due.shape, line.shape);
        options.push({ ...rest, score, standIns: [{ line, is: "stand-in", ways }, ...rest.standIns] });
      }
      const withoutDue = best(wantedAt + 1, gotAt);
      options.push(best(wantedAt, gotAt + 1), { ...withoutDue, losesValue: withoutDue.losesValue || holdsValue(due) });
      const chosen = options.reduce((a, b) => (b.score > a.score ? b : a));
      known.set(key, chosen);
      return chosen;
    };
    const { standIns, losesValue } = best(0, 0);
    // Whatever a page shows stands in for something.
    const unpaired = losesValue || got[0]?.kind === "showed" ? "unclear" : "extra";
    return got.map((line) => standIns.find((sighting) => sighting.line === line) ?? { line, is: unpaired });
  }

  #waysToRead(line: ShapedLine, targets: ShapedLine[]): Reading[][] {
    const { facts, tolerance } = this;
    const [{ shape, values }, second] = targets as [ShapedLine, ShapedLine?];
    if (line.values.some((value) => facts.vocabulary.isFailedValue(value))) return [];
    // A page that shows nothing has not put it in other words. Its only word is the name of the watch.
    if (line.kind === "showed" && line.words.length === 1) return [];
    if (second && targets.some((target) => facts.isFixed(target.shape) || facts.holdsList(target.shape))) return [];
    if (!second && sameValues(values, line.values, tolerance)) return [[{ shape }]];
    if (facts.isFixed(shape) && (line.values.length === 0 || values.length === 0)) return [[{ shape, values }]];
    const saysTheAnswer =
      values.length > 0 && line.values.length === 0 && values.every((value) => line.words.includes(value));
    if (!second && saysTheAnswer) return [[{ shape, values }]];
    if (facts.holdsList(shape) || line.values.length > MOST_VALUES) return [];
    // In the same sentence, the same values in another order say something else.
    const mayReorder = second !== undefined || likeness(shape, line.shape) < MISSPELT;
    return placesOf([...values, ...(second?.values ?? [])], line.values, tolerance)
      .filter((places) => mayReorder || places.every((place, index) => place > (places[index - 1] ?? -1)))
      .map((places) => [
        { shape, values: places.slice(0, values.length) },
        ...(second ? [{ shape: second.shape, values: places.slice(values.length) }] : []),
      ]);
  }
}

/** The text between one call, read or click and the next. */
function stretchesOf(lines: readonly ShapedLine[]): { lines: ShapedLine[]; end: ShapedLine }[] {
  const stretches: { lines: ShapedLine[]; end: ShapedLine }[] = [];
  let text: ShapedLine[] = [];
  for (const line of lines) {
    if (line.kind === "printed" || line.kind === "showed") text.push(line);
    else {
      stretches.push({ lines: text, end: line });
      text = [];
    }
  }
  return stretches;
}

interface Hunk {
  removed: ShapedLine[];
  added: ShapedLine[];
}

function hunksOf(wanted: ShapedLine[], got: ShapedLine[]): Hunk[] {
  const hunks: Hunk[] = [{ removed: [], added: [] }];
  for (const { added, removed, value } of diffArrays(wanted, got, { comparator: (a, b) => a.shape === b.shape })) {
    if (added || removed) hunks.at(-1)?.[added ? "added" : "removed"].push(...value);
    else hunks.push({ removed: [], added: [] });
  }
  return hunks;
}
