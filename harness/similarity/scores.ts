// How alike each two pieces of work are: the share of one's own code that is also in the other. The fewer students have
// a run of code, the more it counts. Only pairs that share an uncommon run are ever looked at, so the time that this
// takes grows in step with the class.
import { appendTo, groupByLabels } from "../collections.js";
import { type Fingerprint, RUN_LENGTH } from "./fingerprints.js";

/** Code is common, and counts for nothing, when over half the class has it or very many do. A few never make it so. */
const COMMON = { few: 8, share: 0.5, veryMany: 60 };
/** In tokens. To share less than the first, which is about a dozen lines, shows nothing. The second is enough. */
const SHARED = { nothing: 50, enough: 125 };
/** Pieces that share this much of their uncommon code count as one writer. Otherwise, many copies would hide each other. */
const ONE_WRITER = 0.8;

/** One student's fingerprints, in the order of their starts. */
export type Piece = readonly Fingerprint[];

export interface Score {
  /** Places in the list of pieces. */
  from: number;
  to: number;
  score: number;
}

function rarity(writers: number, classSize: number): number {
  const surprise = (holders: number): number => Math.log((classSize + 1) / holders);
  return (surprise(Math.max(2, writers)) / surprise(2)) ** 3;
}

function confidence(tokens: number): number {
  return Math.max(0, Math.min(1, (tokens - SHARED.nothing) / (SHARED.enough - SHARED.nothing)));
}

/** A run of one piece's code, with what it counts for. */
interface Stretch {
  start: number;
  weight: number;
}

function tokensIn(runs: readonly { start: number }[]): number {
  let [tokens, end] = [0, 0];
  for (const { start } of runs) {
    tokens += Math.min(RUN_LENGTH, start + RUN_LENGTH - end);
    end = start + RUN_LENGTH;
  }
  return tokens;
}

/** Each token counts once, for as much as the rarest run that it is in. `scratch` has a 0 for every token. */
function weightOf(runs: readonly Stretch[], scratch: Float64Array): number {
  let total = 0;
  for (const { start, weight } of runs) {
    // Earlier runs end sooner, so what the tokens already count for only rises towards the start.
    for (let token = start + RUN_LENGTH - 1; token >= start && (scratch[token] ?? 0) < weight; token--) {
      total += weight - (scratch[token] ?? 0);
      scratch[token] = weight;
    }
  }
  scratch.fill(0);
  return total;
}

export class Scorer {
  readonly #holders = new Map<number, number[]>();
  readonly #classSize: number;

  constructor(private readonly pieces: readonly Piece[]) {
    this.#classSize = pieces.filter((piece) => piece.length > 0).length;
    for (const [place, piece] of pieces.entries())
      for (const { hash } of piece) if (this.#holders.get(hash)?.at(-1) !== place) appendTo(this.#holders, hash, place);
  }

  isCommon(hash: number): boolean {
    const holders = this.#holders.get(hash)?.length ?? 0;
    return holders > COMMON.veryMany || (holders > COMMON.few && holders > this.#classSize * COMMON.share);
  }

  /** Whether a piece is long enough to tell from another, and would not be without what much of the class has. */
  isMostlyCommon(piece: Piece): boolean {
    const own = piece.filter(({ hash }) => !this.isCommon(hash));
    return confidence(tokensIn(piece)) === 1 && confidence(tokensIn(own)) < 0.5;
  }

  /** `visit` gets each pair that scores above 0, once each way round. */
  score(visit: (score: Score) => void): void {
    const writerOf = this.#writers();
    const weights = this.#weights((holders) => {
      const writers = new Set(holders.map((place) => writerOf.get(place)));
      return rarity(writers.size, this.#classSize);
    });
    for (const [from, piece] of this.pieces.entries()) {
      if (confidence(tokensIn(piece)) === 0) continue;
      const shared = this.#runsSharedBy(piece, weights);
      const scratch = new Float64Array((piece.at(-1)?.start ?? 0) + RUN_LENGTH);
      const whole = weightOf(shared.get(from) ?? [], scratch);
      for (const [to, runs] of shared) {
        const sureness = to === from ? 0 : confidence(tokensIn(runs));
        if (sureness > 0) visit({ from, to, score: (sureness * weightOf(runs, scratch)) / whole });
      }
    }
  }

  /** A number for each place, which is the same for pieces that are nearly alike. */
  #writers(): Map<number, number> {
    const even = this.#weights(() => 1);
    const alikeTo = (place: number): string[] => {
      const shared = this.#runsSharedBy(this.pieces[place] ?? [], even);
      const whole = tokensIn(shared.get(place) ?? []);
      const alike = confidence(whole) < 1 ? [] : [...shared].filter(([, runs]) => tokensIn(runs) >= ONE_WRITER * whole);
      return [place, ...alike.map(([other]) => other)].map(String);
    };
    const links = this.pieces.map((_, place) => alikeTo(place));
    const groups = groupByLabels([...links.keys()], (place) => links[place] ?? []);
    return new Map(groups.flatMap((places, writer) => places.map((place) => [place, writer])));
  }

  /** By hash. A common run has none. */
  #weights(weightFor: (holders: number[]) => number): Map<number, number> {
    const uncommon = [...this.#holders].filter(([hash]) => !this.isCommon(hash));
    return new Map(uncommon.map(([hash, holders]) => [hash, weightFor(holders)]));
  }

  /** By the place of each piece that has some of this one. That includes itself. */
  #runsSharedBy(piece: Piece, weights: ReadonlyMap<number, number>): Map<number, Stretch[]> {
    const shared = new Map<number, Stretch[]>();
    for (const { hash, start } of piece) {
      const weight = weights.get(hash);
      if (weight === undefined) continue;
      const run = { start, weight };
      for (const holder of this.#holders.get(hash) ?? []) appendTo(shared, holder, run);
    }
    return shared;
  }
}
