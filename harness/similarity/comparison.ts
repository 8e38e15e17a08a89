// Compares every student's work with every other's, and with that of earlier terms.

import { sum } from "../collections.js";
import { digest } from "../digest.js";
import { UsageError } from "../errors.js";
import { openLanguage } from "../languages/languages.js";
import { LEAST_LISTED, type Pair, type Similarity } from "../result/similarity.js";
import { byCodeUnit, count, listedBriefly } from "../words.js";
import { type Match, matchesBetween } from "./matches.js";
import { Reader, type ReadFile } from "./reader.js";
import { type Score, Scorer } from "./scores.js";
import { SharedTraits } from "./shared-traits.js";
import { openTerms } from "./terms.js";
import { readWorks, type Work } from "./works.js";

/** One problem's score is given in place of the whole work's only when it is higher by this much. */
const CLEARLY_HIGHER = 0.15;

export interface CompareOptions {
  also?: readonly string[];
  assignment?: string;
  /** The lowest score to list. */
  least?: number;
}

interface Candidate {
  whole: number;
  best: number;
  problem?: string;
}

function rounded(score: number): number {
  return Math.round(score * 100) / 100;
}

function scoreOf({ whole, best, problem }: Candidate): Pick<Pair, "score" | "problem"> {
  return best > whole + CLEARLY_HIGHER ? { score: rounded(best), problem } : { score: rounded(whole) };
}

/** An earlier term's folder may be elsewhere on another machine, so its students are known by their work. */
function labelOf({ author, digest: work }: Work): string {
  return author.from === undefined ? author.id : `${author.id}\n${work}`;
}

export class Comparison {
  readonly similarity: Similarity;
  readonly #scorer: Scorer;
  readonly #worksOf = new Map<string, [Work, Work]>();
  /** By `#codeOf`. */
  readonly #candidates = new Map<number, Candidate>();

  /** This class's works come first. */
  private constructor(
    private readonly works: readonly Work[],
    private readonly reader: Reader,
    notes: readonly string[],
    least: number,
  ) {
    this.#scorer = new Scorer(works.map(({ whole }) => whole));
    this.#scorer.score((score) => this.#note(score));
    const { problems } = reader.manifest;
    for (const { id } of problems.length > 1 ? problems : [])
      new Scorer(works.map((work) => work.problems.get(id) ?? [])).score((score) => this.#note(score, id));
    const ours = works.filter(({ author }) => author.from === undefined);
    const plain = ours.filter(({ whole }) => this.#scorer.isMostlyCommon(whole)).length;
    const onPlain = `The code of ${count(plain, "student")} is nearly all shared with much of the class, so its scores are low. If you did not hand that code out, read some of it.`;
    const evidence = new SharedTraits(
      works.map(({ traits }) => traits),
      reader.givenWords,
    );
    const onGames = evidence.crowdsWithOneGame.map((places) => {
      const names = places.map((place) => works[place]?.author.name ?? "");
      return `${names.length} students have a saved game with the same rolls: ${listedBriefly(names, 20)}.`;
    });
    this.similarity = {
      pairs: this.#pairs(least, evidence),
      compared: sum(ours.map((_, place) => works.length - place - 1)),
      nearest: this.#nearest()
        .slice(0, ours.length)
        .sort((a, b) => a - b),
      notes: [...notes, ...onGames, ...(plain > 0 ? [onPlain] : [])],
    };
  }

  static async of(out: string, { also = [], assignment, least = LEAST_LISTED }: CompareOptions): Promise<Comparison> {
    const [own, ...earlier] = await openTerms(out, also, assignment);
    const reader = new Reader(
      own.assignment,
      earlier.map((term) => term.assignment),
      await openLanguage(own.assignment.manifest).tokenizer(),
    );
    const read: Awaited<ReturnType<typeof readWorks>>[] = [];
    for (const term of [own, ...earlier]) read.push(await readWorks(term, reader));
    const [works, notes] = [read.flatMap((term) => term.works), read.flatMap((term) => term.notes)];
    return new Comparison(works, reader, notes, least);
  }

  /** The two students' files, and where they match. */
  sourcesOf(key: string): { a: ReadFile[]; b: ReadFile[]; matches: Match[] } {
    const works = this.#worksOf.get(key);
    if (!works) throw new UsageError("This pair is not listed now.");
    const [a = [], b = []] = works.map(({ term, author }) => {
      const graded = term.store.readResult(author.id, term.plan.stored);
      return graded ? this.reader.filesOf(graded).sort((x, y) => y.tokens.length - x.tokens.length) : [];
    });
    return { a, b, matches: matchesBetween(a, b, (hash) => !this.#scorer.isCommon(hash)) };
  }

  /** One number for two places. Undefined when the two are no pair. */
  #codeOf(one: number, other: number): number | undefined {
    const [first, second] = [Math.min(one, other), Math.max(one, other)];
    const [a, b] = [this.works[first], this.works[second]];
    const isOneGroup = a?.group !== undefined && a.group === b?.group && a.term === b.term;
    return isOneGroup || a?.author.from !== undefined ? undefined : first * this.works.length + second;
  }

  #placesIn(code: number): [number, number] {
    return [Math.floor(code / this.works.length), code % this.works.length];
  }

  #note({ from, to, score }: Score, problem?: string): void {
    const code = this.#codeOf(from, to);
    if (code === undefined) return;
    const known = this.#candidates.get(code) ?? { whole: 0, best: 0 };
    if (problem === undefined) known.whole = Math.max(known.whole, score);
    else if (score > known.best) Object.assign(known, { best: score, problem });
    this.#candidates.set(code, known);
  }

  #nearest(): number[] {
    const nearest = this.works.map(() => 0);
    for (const [code, candidate] of this.#candidates)
      for (const place of this.#placesIn(code))
        nearest[place] = Math.max(nearest[place] ?? 0, scoreOf(candidate).score);
    return nearest;
  }

  #pairs(least: number, evidence: SharedTraits): Pair[] {
    const codes = new Set(evidence.tellingPairs().flatMap(([a, b]) => this.#codeOf(a, b) ?? []));
    for (const [code, candidate] of this.#candidates) if (scoreOf(candidate).score >= least) codes.add(code);
    const pairs = [...codes].map((code): Pair => {
      const places = this.#placesIn(code);
      const [a, b] = places.map((place) => this.works[place]) as [Work, Work];
      const key = digest(JSON.stringify([a, b].map(labelOf).sort())).slice(0, 16);
      this.#worksOf.set(key, [a, b]);
      return {
        key,
        work: [a.digest, b.digest].sort().join(" "),
        a: a.author,
        b: b.author,
        ...scoreOf(this.#candidates.get(code) ?? { whole: 0, best: 0 }),
        shared: evidence.between(...places),
      };
    });
    return pairs.sort((x, y) => y.score - x.score || y.shared.length - x.shared.length || byCodeUnit(x.key, y.key));
  }
}
