// Lines a run's outputs up with its golden's, so that as many as possible are right.
import type { Due } from "./answer-key/answer-key.js";
import { SCREEN } from "./answer-key/outputs.js";
import type { Got, Match, Matcher } from "./match.js";

export type Pair = { is: "pair"; due: Due; got: Got; match: Match };

export type Move =
  | Pair
  /** Two right lines of different kinds, each in the other's place. */
  | { is: "swapped"; pairs: [Pair, Pair] }
  /** The same text, broken into lines in other places. */
  | { is: "rebroken"; dues: Due[]; gots: Got[] }
  | { is: "missing"; due: Due }
  | { is: "added"; got: Got };

/** How many outputs of each side are looked at together. It bounds the work on a long run. */
const WINDOW = { due: 24, got: 64 };
/** Pairs in order of preference. Among equals, a pair is better when the same lines were read before both. */
const MERIT = { equal: 10, right: 8, sameLine: 4, partlyRight: 4, standIn: 2, sameReads: 1 };

function hasSameRolls({ due, got }: Pair): boolean {
  return due.output.line.rolls === got.output.line.rolls;
}

/** Two lines that come after different numbers of rolls are seldom the same step, however alike they are. */
function meritOf(pair: Pair): number {
  return meritOfText(pair) / (hasSameRolls(pair) ? 1 : 2);
}

function meritOfText({ due, got, match: { isRight, isSameLine, outcomes } }: Pair): number {
  const bonus = due.output.reads === got.output.reads ? MERIT.sameReads : 0;
  if (due.form.isPresentation && got.form !== due.form) {
    const sharesAWord = got.wording.words.some((word) => due.wording.words.includes(word));
    return MERIT.standIn / 2 + Number(sharesAWord) + bonus;
  }
  if (isRight) return (got.form === due.form ? MERIT.equal : MERIT.right) + bonus;
  if (isSameLine) return MERIT.sameLine + bonus;
  const tellsSome = outcomes.some((outcome, place) => outcome !== "wrong" && !due.results[place]?.isTrivial);
  return (tellsSome ? MERIT.partlyRight : MERIT.standIn) + bonus;
}

/** The rows of a drawing cannot be broken anywhere else, as a sentence can. */
function canBeRebroken({ output, wording }: Due | Got): boolean {
  const isRow = wording.tokens[0]?.kind === "picture" && !output.line.open;
  return output.channel === SCREEN && output.isText && !isRow;
}

export class Aligner {
  #dueAt = 0;
  #gotAt = 0;

  constructor(
    private readonly dues: readonly Due[],
    private readonly gots: readonly Got[],
    private readonly matcher: Matcher,
  ) {}

  /** Each is worked out only when it is asked for, since nothing after a shifted die is wanted. */
  *moves(): Generator<Move> {
    while (this.#dueAt < this.dues.length || this.#gotAt < this.gots.length) {
      const pair = this.#plainPair();
      const moves = pair ? [pair] : this.#bestMoves();
      for (const move of moves) {
        const [dues, gots] = sizeOf(move);
        this.#dueAt += dues;
        this.#gotAt += gots;
        yield move;
      }
    }
  }

  /** No search is needed for equal lines, for a right one before equal ones, or for the same line with another die. */
  #plainPair(): Pair | undefined {
    const areEqual = (ahead: number): boolean => {
      const due = this.dues[this.#dueAt + ahead];
      return due !== undefined && due.wording === this.gots[this.#gotAt + ahead]?.wording;
    };
    if (areEqual(0)) return this.#pairAt(this.#dueAt, this.#gotAt);
    const pair = this.dues[this.#dueAt] && this.gots[this.#gotAt] && this.#pairAt(this.#dueAt, this.#gotAt);
    if (!pair) return undefined;
    const isOtherDie = pair.due.form === pair.got.form && !hasSameRolls(pair);
    return isOtherDie || (pair.match.isRight && areEqual(1)) ? pair : undefined;
  }

  #pairAt(dueAt: number, gotAt: number): Pair | undefined {
    const [due, got] = [this.dues[dueAt] as Due, this.gots[gotAt] as Got];
    const match = this.matcher.match(due, got);
    return match && { is: "pair", due, got, match };
  }

  #swappedAt(dueAt: number, gotAt: number): Move | undefined {
    const [first, second] = [this.dues[dueAt], this.dues[dueAt + 1]];
    const isCrossed = first?.form === this.gots[gotAt + 1]?.form && second?.form === this.gots[gotAt]?.form;
    if (!first || !second || !isCrossed || first.form.family === second.form.family) return undefined;
    const [a, b] = [this.#pairAt(dueAt, gotAt + 1), this.#pairAt(dueAt + 1, gotAt)];
    const isInOneGo = first.output.reads === second.output.reads;
    return a?.match.isRight && b?.match.isRight && isInOneGo ? { is: "swapped", pairs: [a, b] } : undefined;
  }

  /** A move that takes several outputs, all of them right. */
  #blockAt(dueAt: number, gotAt: number): Move | undefined {
    if (!this.dues[dueAt] || !this.gots[gotAt]) return undefined;
    return this.#swappedAt(dueAt, gotAt) ?? this.#rebrokenAt(dueAt, gotAt);
  }

  #rebrokenAt(dueAt: number, gotAt: number): Move | undefined {
    const [first, second] = [this.dues[dueAt], this.gots[gotAt]] as [Due, Got];
    let [wanted, given] = [first.wording.skeleton, second.wording.skeleton];
    if (wanted === given || !canBeRebroken(first) || !canBeRebroken(second)) return undefined;
    let [dueEnd, gotEnd] = [dueAt + 1, gotAt + 1];
    // Only what the other side has not yet matched is kept.
    while (wanted !== given) {
      const isDueShorter = wanted.length < given.length;
      if (!(isDueShorter ? given.startsWith(wanted) : wanted.startsWith(given))) return undefined;
      const next = isDueShorter ? this.dues[dueEnd++] : this.gots[gotEnd++];
      if (!next || !canBeRebroken(next)) return undefined;
      if (isDueShorter) [wanted, given] = [next.wording.skeleton, given.slice(wanted.length)];
      else [wanted, given] = [wanted.slice(given.length), next.wording.skeleton];
    }
    return { is: "rebroken", dues: this.dues.slice(dueAt, dueEnd), gots: this.gots.slice(gotAt, gotEnd) };
  }

  /** The best way through the next window. Only its first half is kept, since the rest cannot see what comes after. */
  #bestMoves(): Move[] {
    const block = this.#blockAt(this.#dueAt, this.#gotAt);
    if (block) return [block];
    const rows = Math.min(WINDOW.due, this.dues.length - this.#dueAt);
    const columns = Math.min(WINDOW.got, this.gots.length - this.#gotAt);
    const width = columns + 1;
    const merits = new Float64Array((rows + 1) * width);
    const chosen: (Move | undefined)[] = [];
    const meritAt = (row: number, column: number): number =>
      row > rows || column > columns ? 0 : (merits[row * width + column] as number);
    for (let row = rows - 1; row >= 0; row--) {
      for (let column = columns - 1; column >= 0; column--) {
        let best = Math.max(meritAt(row + 1, column), meritAt(row, column + 1));
        const [dueAt, gotAt] = [this.#dueAt + row, this.#gotAt + column];
        const pair = this.#pairAt(dueAt, gotAt);
        const paired = pair ? meritOf(pair) + meritAt(row + 1, column + 1) : -1;
        if (paired >= best) [best, chosen[row * width + column]] = [paired, pair];
        const other = this.#blockAt(dueAt, gotAt);
        const [dues, gots] = other ? sizeOf(other) : [0, 0];
        const joined = other ? MERIT.equal * dues + meritAt(row + dues, column + gots) : -1;
        if (joined >= best) [best, chosen[row * width + column]] = [joined, other];
        merits[row * width + column] = best;
      }
    }

    const isWhole = this.#dueAt + rows === this.dues.length && this.#gotAt + columns === this.gots.length;
    const moves: Move[] = [];
    let [row, column] = [0, 0];
    const goesOn = (): boolean =>
      isWhole ? row < rows || column < columns : row < WINDOW.due / 2 && column < WINDOW.got / 2;
    while (goesOn()) {
      const [due, got] = [this.dues[this.#dueAt + row], this.gots[this.#gotAt + column]];
      const isAdded = got && (!due || meritAt(row, column + 1) > meritAt(row + 1, column));
      const unpaired: Move | undefined = isAdded ? { is: "added", got } : due && { is: "missing", due };
      const move = (due && got && chosen[row * width + column]) || unpaired;
      if (!move) break;
      moves.push(move);
      const [dues, gots] = sizeOf(move);
      [row, column] = [row + dues, column + gots];
    }
    return moves;
  }
}

/** How many outputs of the golden, and of the run, a move takes. */
function sizeOf(move: Move): [dues: number, gots: number] {
  if (move.is === "swapped") return [2, 2];
  if (move.is === "rebroken") return [move.dues.length, move.gots.length];
  return [Number(move.is !== "added"), Number(move.is !== "missing")];
}
