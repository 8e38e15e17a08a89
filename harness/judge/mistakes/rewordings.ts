// Decides, over all the cases at once, which strange lines are rewordings and which are extra, and mends them.

import { groupBy } from "../../collections.js";
import { byCodeUnit } from "../../words.js";
import type { Tolerance } from "../tolerance.js";
import type { GoldenFacts } from "./golden-facts.js";
import { likeness, type ShapedLine } from "./shapes.js";
import { MISSPELT, type Reading, type Sighting, StandIns } from "./stand-ins.js";

type Meaning = Reading[] | "extra" | "unknown";

const UNLIKE = 0.5;
const MOST_SHAPES_SEARCHED = 200;
const DENIAL = /^(no|not|never|nobody|(is|was|are|do|does|did|wo|ca)nt?)$/;

export interface ShapedRun {
  golden: readonly ShapedLine[];
  run: readonly ShapedLine[];
}

/** Whether a line has the words that tell a rival from the line that it stands in for, and none that tell the other way. */
function namesRival(line: ShapedLine, shape: string, rival: string): boolean {
  const [due, other] = [shape.split(" "), rival.split(" ")];
  const onlyDue = due.filter((word) => !other.includes(word));
  const onlyRival = other.filter((word) => !due.includes(word));
  const says = (word: string): boolean => line.words.includes(word);
  return onlyRival.length > 0 && onlyRival.every(says) && !onlyDue.some(says);
}

/** Whether a line says all that a golden line does, and adds to it without denying it: "Bust! Computer wins!" */
function saysItInFull(line: ShapedLine, shape: string): boolean {
  const due = shape.split(" ").slice(line.watch === undefined ? 0 : 1);
  const isDenied = line.words.some((word) => DENIAL.test(word) && !due.includes(word));
  return due.length > 1 && !isDenied && ` ${line.shape} `.includes(` ${due.join(" ")} `);
}

export class Rewordings {
  readonly #meanings = new Map<string, Meaning>();
  readonly #printed: Set<string>;

  constructor(
    private readonly facts: GoldenFacts,
    runs: readonly ShapedRun[],
    tolerance: Tolerance,
  ) {
    this.#printed = new Set(runs.flatMap(({ run }) => run.map(({ shape }) => shape)));
    const standIns = new StandIns(facts, tolerance);
    const sightings = runs
      .filter(({ run }) => run.some((line) => facts.isStrange(line)))
      .flatMap(({ golden, run }) => [...standIns.sightings(golden, run)]);
    for (const [shape, own] of groupBy(sightings, ({ line }) => line.shape))
      this.#meanings.set(shape, this.#meaningOf(own));
  }

  /** A run with each reworded line read as the golden's, and each extra line marked. */
  mend(run: readonly ShapedLine[]): ShapedLine[] {
    return run.flatMap((line): ShapedLine | ShapedLine[] => {
      if (!this.facts.isStrange(line)) return line;
      const meaning = this.#meanings.get(line.shape) ?? this.#bySpelling(line);
      this.#meanings.set(line.shape, meaning);
      if (meaning === "unknown") return line;
      if (meaning === "extra") return { ...line, mended: "extra" };
      return meaning.map(({ shape, values }) => ({
        ...line,
        shape,
        values: values?.map((value) => (typeof value === "string" ? value : (line.values[value] ?? ""))) ?? line.values,
        mended: "reworded",
        ownWords: line.words,
      }));
    });
  }

  /** Whether the program ever prints a line of this shape, in the golden's words or its own. */
  isEverPrinted(shape: string): boolean {
    const readsAsIt = (meaning: Meaning): boolean =>
      Array.isArray(meaning) && meaning.some((reading) => reading.shape === shape);
    return this.#printed.has(shape) || [...this.#meanings.values()].some(readsAsIt);
  }

  #meaningOf(sightings: Sighting[]): Meaning {
    const [{ line }] = sightings as [Sighting];
    const times = (is: Sighting["is"]): number => sightings.filter((sighting) => sighting.is === is).length;
    const ways = sightings.flatMap((sighting) => (sighting.is === "stand-in" ? sighting.ways : []));
    const [[, votes] = ["", []]] = [...groupBy(ways, (way) => JSON.stringify(way))].sort(
      ([a, aVotes], [b, bVotes]) => bVotes.length - aVotes.length || byCodeUnit(a, b),
    );
    const [favourite] = votes;
    if (times("extra") > votes.length && times("extra") >= times("unclear")) return "extra";
    if (!favourite || times("unclear") > 2 * votes.length) return this.#bySpelling(line);
    const [{ shape }] = favourite as [Reading];
    // A bug can bring a line to a place where another is due, so its spelling outranks its place.
    const bySpelling = this.#bySpelling(line);
    if (bySpelling !== "unknown" && likeness(shape, line.shape) < UNLIKE) return bySpelling;
    const rivals = this.facts.rivalsOf(shape).filter((rival) => namesRival(line, shape, rival));
    const rival = this.#closest(line, rivals);
    if (rival) return [{ shape: rival }];
    // Text that a page shows only where it should show nothing, and that is like no outcome, is merely extra.
    const fillsABlank = shape === `(${line.watch})` && votes.length === sightings.length;
    if (fillsABlank && bySpelling === "unknown") return favourite;
    // Other words for an outcome, in some games only, may well mean another outcome.
    const isOutcome = this.facts.isFixed(shape) && !this.facts.decoration.has(shape);
    const hasOtherWords = this.#printed.has(shape) && !saysItInFull(line, shape);
    const onlySometimes = hasOtherWords || votes.length * 2 <= times("stand-in");
    return isOutcome && onlySometimes ? bySpelling : favourite;
  }

  #bySpelling(line: ShapedLine): Meaning {
    if (this.facts.examples.size > MOST_SHAPES_SEARCHED) return "unknown";
    const shape = this.#closest(line, [...this.facts.examples.keys()]);
    return shape !== undefined && likeness(shape, line.shape) >= MISSPELT ? [{ shape }] : "unknown";
  }

  /** Of some golden shapes with as many values as a line, the one that is spelt most like it. */
  #closest(line: ShapedLine, shapes: string[]): string | undefined {
    const fits = (shape: string): boolean => {
      const example = this.facts.examples.get(shape)?.[0];
      return example !== undefined && example.watch === line.watch && example.values.length === line.values.length;
    };
    return shapes
      .filter(fits)
      .sort((a, b) => likeness(b, line.shape) - likeness(a, line.shape) || byCodeUnit(a, b))
      .at(0);
  }
}
