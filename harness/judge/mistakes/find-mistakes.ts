// From all of a program's runs to its mistakes: each one once, with the cases that it shows in.

import { groupBy } from "../../collections.js";
import { isSlip } from "../../result/result.js";
import { endedWell, errorMessageOf, type Run } from "../../transcript/events.js";
import type { Rules } from "../compare.js";
import { verdictOfEnding } from "../judge.js";
import { linesOfRun } from "../reading/reading.js";
import { NUMBER } from "../text.js";
import { alignConsole } from "./align-console.js";
import { alignPage, type PageAlignment } from "./align-page.js";
import type { Alignment, Pair, Setting } from "./alignment.js";
import { type Showing, showingOf, showingOfPass } from "./deeds.js";
import { type Difference, KIND_OF } from "./difference.js";
import type { Golden, GoldenFacts } from "./golden-facts.js";
import { type FoundMistake, groupedIntoMistakes, type Occurrence } from "./grouping.js";
import { relabelConsole } from "./labels.js";
import { LineBreaks } from "./line-breaks.js";
import { isNearMiss } from "./near-misses.js";
import { relabelPage } from "./page-causes.js";
import { relabelWrongDie } from "./page-dice.js";
import type { Played, SparedRun } from "./played.js";
import { withPrintedResults } from "./printed-results.js";
import { Rewordings } from "./rewordings.js";
import type { ShapedLine } from "./shapes.js";
import { shareSeen, withBenefitOfDoubt } from "./share-seen.js";

interface Aligned {
  golden: Golden;
  lines: readonly ShapedLine[];
  alignment: Alignment;
}

/** A run that is far longer than its golden has gone wrong long before its end. */
function comparedLength(golden: Golden): number {
  return 10 * (golden.lines.at(-1)?.index ?? 0) + 500;
}

/** Holds all of one program's runs against their goldens, with its slips of wording mended. */
export class MistakeFinder<Case extends Played> {
  readonly #lineBreaks: LineBreaks;
  readonly #rewordings: Rewordings;
  readonly #setting: Omit<Setting, "rollsDue">;
  readonly #shaped = new WeakMap<Run, ShapedLine[]>();
  readonly #isPage: boolean;

  constructor(
    private readonly cases: readonly Case[],
    private readonly facts: GoldenFacts,
    { tolerance }: Pick<Rules, "tolerance">,
  ) {
    this.#lineBreaks = new LineBreaks(facts);
    this.#isPage = cases.some(({ golden }) => golden[0]?.kind === "showed" || golden.at(-1)?.kind === "showed");
    const runs = cases.map((played) => ({
      golden: facts.golden(played.golden).lines,
      run: this.#shapedLinesOf(played, played.spared ?? played.run),
    }));
    const rewordings = new Rewordings(facts, runs, tolerance);
    this.#rewordings = rewordings;
    this.#setting = { facts, tolerance, isEverPrinted: (shape) => rewordings.isEverPrinted(shape) };
  }

  goldenOf(played: Case): Golden {
    return this.facts.golden(played.golden);
  }

  align(played: Case, run: Run & Partial<SparedRun>): Aligned {
    const golden = this.goldenOf(played);
    const rollsDue = ({ index, rolls }: ShapedLine): number => run.plan?.rollsBy.get(index) ?? rolls;
    const setting = { ...this.#setting, rollsDue };
    const lines = withPrintedResults(this.#rewordings.mend(this.#shapedLinesOf(played, run)), golden.keyLines);
    const alignment = this.#isPage
      ? alignPage(golden, lines, setting)
      : alignConsole(golden, lines, endedWell(run.ending), setting);
    return { golden, lines, alignment };
  }

  /** The mistakes, and the share of the reference's behaviour that the program was seen to have. */
  find(): { mistakes: FoundMistake<Case>[]; seen: number } {
    const { facts } = this;
    const failed = this.cases.filter(({ verdict }) => verdict !== "pass");
    const aligned = new Map(failed.map((played) => [played, this.align(played, played.spared ?? played.run)]));
    const heedsDice = this.#heedsDice([...aligned.values()]);
    const evidence = this.cases.map((played) => {
      const golden = facts.golden(played.golden);
      const own = aligned.get(played);
      const showing =
        own && !this.#isOnlyNear(played, own)
          ? showingOf(golden, own.lines, own.alignment, facts, heedsDice)
          : showingOfPass(golden, facts);
      return { showing, golden: golden.lines, run: own?.lines ?? golden.lines };
    });
    const occurrences = [...aligned].flatMap(([played, own]) => this.#occurrencesIn(played, own));
    const pairs = this.cases.flatMap((played) => aligned.get(played)?.alignment.pairs ?? this.#pairsOfPass(played));
    if (this.#isPage) {
      const pages = [...aligned.values()].map(({ alignment }) => alignment as PageAlignment);
      relabelPage(pages, workingWatches(evidence.map(({ showing }) => showing)));
      const found = occurrences.map(({ difference, played }) => ({ difference, golden: this.goldenOf(played) }));
      relabelWrongDie(pages, found);
    } else {
      const differences = occurrences.map(({ difference }) => difference);
      const reached = pairs.map(({ wanted }) => wanted);
      relabelConsole(differences, reached, facts);
    }
    const returned = pairs.filter(({ wanted }) => wanted.kind === "returned" || wanted.kind === "number");
    const mistakes = groupedIntoMistakes(occurrences, facts);
    const seen = shareSeen(evidence, facts, isNearMiss(returned));
    return { mistakes, seen: withBenefitOfDoubt(seen, mistakes) };
  }

  /** How one more run differs from its golden, with the slips of wording mended as they are in the others. */
  differencesIn(played: Case): Difference[] {
    if (played.verdict === "pass") return [];
    return this.#occurrencesIn(played, this.align(played, played.run)).map(({ difference }) => difference);
  }

  #pairsOfPass(played: Case): Pair[] {
    return this.goldenOf(played).keyLines.map((wanted) => ({ wanted, got: wanted, right: true }));
  }

  #shapedLinesOf(played: Case, run: Run): ShapedLine[] {
    const golden = this.facts.golden(played.golden);
    if (played.verdict === "pass") return golden.lines;
    const known = this.#shaped.get(run);
    if (known) return known;
    const lines = linesOfRun(run.events, played.golden, this.facts.reading);
    const asPrinted = this.facts.shape(lines.slice(0, comparedLength(golden)));
    const shaped = this.#lineBreaks.mend(asPrinted);
    this.#shaped.set(run, shaped);
    return shaped;
  }

  /** False when the goldens show different dice, and the program always shows the same. */
  #heedsDice(aligned: Aligned[]): boolean {
    const facesIn = (lines: readonly ShapedLine[]): string[] =>
      lines.filter(({ shape }) => this.facts.showsDice(shape)).map(({ values }) => values.join());
    const due = new Set(aligned.flatMap(({ golden }) => facesIn(golden.lines)));
    return due.size < 3 || new Set(aligned.flatMap(({ lines }) => facesIn(lines))).size !== 1;
  }

  /** The verdict says that only the layout differs, in some way that the alignment could not follow. */
  #isOnlyNear({ verdict }: Case, { alignment }: Aligned): boolean {
    const hasBug = alignment.differences.some(({ way }) => !isSlip(KIND_OF[way]));
    return verdict === "near" && hasBug && !this.facts.vocabulary.letterCaseMatters;
  }

  #occurrencesIn(played: Case, own: Aligned): Occurrence<Case>[] {
    const run = played.spared ?? played.run;
    const { lastingBug, reached } = own.alignment;
    let differences = this.#isOnlyNear(played, own) ? [] : own.alignment.differences;
    const ending = this.#endingOf(run, own);
    // A run that has already gone wrong may well crash or never stop because of that.
    if (ending && !lastingBug) differences = [...differences, ending];
    if (differences.length === 0 && !played.spared) differences = [unexplained(played, reached.shape)];
    const occurrences = differences.map((difference) => ({
      played,
      run,
      difference,
      endsRun: ending !== undefined && difference === (lastingBug ?? ending),
    }));
    const wasted = played.spared && this.align(played, played.run).alignment.lastingBug;
    if (!wasted) return occurrences;
    const labels: Difference["labels"] = wasted.way === "extra-roll" ? wasted.labels : ["extra-roll"];
    for (const difference of differences.filter(({ way }) => way === "extra-roll" || way === "missing-roll"))
      Object.assign(difference, { way: "extra-roll", labels, follows: true });
    const difference: Difference = { ...wasted, way: "extra-roll", labels };
    return [{ played, run: played.run, difference, endsRun: false }, ...occurrences];
  }

  #endingOf({ ending }: Run, { lines, alignment: { reached } }: Aligned): Difference | undefined {
    if (endedWell(ending)) return undefined;
    const place = { expectedAt: reached.index, actualAt: lines.at(-1)?.index ?? 0, shape: reached.shape };
    if (verdictOfEnding(ending) !== "crash") return { ...place, way: "limit", labels: ["limit"] };
    const error = errorMessageOf(ending)?.replace(NUMBER, "0") ?? ending.reason;
    return {
      ...place,
      way: "crash",
      labels: [`crash after ${this.facts.familyOf(reached.previous)}`, `crash ${error}`],
    };
  }
}

/** The difference that the verdict rests on, for a case in which the alignment found none. */
function unexplained({ verdict, firstDifference }: Played, shape: string): Difference {
  const place = { expectedAt: 0, actualAt: 0, ...firstDifference, shape };
  if (verdict === "near") return { ...place, way: "line-break", labels: ["line break"] };
  if (verdict === "wrong-input") return { ...place, way: "early-read", labels: ["early read"] };
  return { ...place, way: "wrong-line", labels: [`unexplained ${verdict}`] };
}

function workingWatches(showings: Showing[]): Set<string> {
  const changes = showings.flatMap(({ right }) => right).filter(({ watch }) => watch !== undefined);
  const byWatch = groupBy(changes, ({ watch = "" }) => watch);
  // A watch that never changes is still right whenever the golden clears it.
  const working = [...byWatch].filter(([, own]) => new Set(own.map(({ name, values }) => name + values)).size > 1);
  return new Set(working.map(([watch]) => watch));
}
