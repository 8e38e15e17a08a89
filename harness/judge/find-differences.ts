// Follows the alignment of a run with its golden, and notes which results are right and how the two differ.
import type { Move, Pair } from "./align.js";
import type { Due, KeyedGolden } from "./answer-key/answer-key.js";
import { type Difference, isFault, type Way } from "./difference.js";
import type { Got, Matcher } from "./match.js";
import { type Slip, slipOfBreaks, slipOfText } from "./slips.js";

/** What became of one result that was not right. `said` is the shape of what the run had in its place. */
export interface Miss {
  said?: string;
  words?: Difference["words"];
}

type Place = Pick<Difference, "expectedAt" | "actualAt">;

/** Past this many faults in one run, a further one tells nothing new. */
const MOST_FAULTS = 40;
/** What a result is until the walk gets to it. */
const NOT_REACHED: Miss = {};

export class Walk {
  /** One for each result of the golden. Undefined where it is right. */
  readonly misses: (Miss | undefined)[];
  readonly differences: Difference[] = [];
  /** The family of each line that tells something where nothing was due. */
  readonly surplus: string[] = [];
  /** Set once a die has been gained or lost. Nothing after that can be right. */
  isDerailed = false;
  /** Set once the run has gone another way. Its prompts and headings then differ for that reason alone. */
  hasStrayed = false;
  /** For a run that was cut off, the first line of the golden that it did not get to. */
  reachedAt: number | undefined;
  #faults = 0;
  readonly #slipsSeen = new Set<string>();
  /** The outputs since the last pair that have no partner. */
  #missing: Due[] = [];
  #added: Got[] = [];
  #last: Pair | undefined;
  #isAfterGap = false;

  constructor(
    golden: KeyedGolden,
    private readonly matcher: Matcher,
    private readonly checksReads: boolean,
    /** The place in the golden by which the dice are out of step, even if a later line has the right number of rolls. */
    private readonly outOfStepAt: number,
  ) {
    this.misses = golden.results.map(() => NOT_REACHED);
  }

  get hasFault(): boolean {
    return this.#faults > 0;
  }

  /** The outputs of one call or click. `end` is where it ends, and `isCutOff` says that the run never got there. `stopsEarly` says that it ended with lines unread. */
  section(moves: Iterable<Move>, end: Place, isCutOff: boolean, stopsEarly: boolean): void {
    this.#last = undefined;
    this.#isAfterGap = false;
    for (const move of moves) {
      if (move.is === "missing") this.#missing.push(move.due);
      else if (move.is === "added") this.#added.push(move.got);
      else if (move.is === "pair") this.#pair(move);
      else if (move.is === "swapped") this.#swapped(move.pairs);
      else this.#rebroken(move.dues, move.gots);
      if (this.isDerailed) return;
    }
    // What was never printed because the run had ended is part of that ending.
    if (isCutOff) this.reachedAt = this.#missing[0]?.output.index ?? end.expectedAt;
    if (isCutOff && !this.#added.some((got) => this.matcher.tellsSomething(got)))
      [this.#missing, this.#added] = [[], []];
    this.#closeGap(end, stopsEarly);
  }

  #note(way: Way, place: Place, label: string, got: string = ""): void {
    this.add({ way, ...place, labels: [label], got });
  }

  add(difference: Difference): void {
    const key = `${difference.way} ${difference.labels.join()}`;
    const isOnce = !isFault(difference) || difference.way === "unknown-words";
    if (isOnce ? this.#slipsSeen.has(key) : this.#faults++ >= MOST_FAULTS) return;
    if (isOnce) this.#slipsSeen.add(key);
    this.differences.push(difference);
  }

  #slip(slip: Slip | undefined, due: Due, got: Got): void {
    const isOtherLine = got.form !== undefined && got.form !== due.form && slip?.way === "reworded";
    const mayFollow = isOtherLine || slip?.way === "line-order";
    if (slip) this.add({ ...slip, ...placeOf(due, got), got: got.wording.shape, mayFollow });
  }

  #swapped([first, second]: [Pair, Pair]): void {
    this.#closeGap(placeOf(first.due, second.got), false);
    this.#slip({ way: "line-order", labels: [`order ${first.due.form.shape}`] }, first.due, second.got);
    // The blank lines round them may have moved with them.
    for (const pair of [first, second]) {
      this.#isAfterGap = true;
      this.#pair(pair);
    }
    this.#isAfterGap = true;
  }

  #rebroken(dues: Due[], gots: Got[]): void {
    const [due, got] = [dues[0] as Due, gots[0] as Got];
    this.#closeGap(placeOf(due, got), false);
    this.#checkRead(due, got);
    this.#checkRead(dues.at(-1) as Due, gots.at(-1) as Got);
    for (const { firstResult, results } of dues) this.misses.fill(undefined, firstResult, firstResult + results.length);
    this.#slip({ way: "line-break", labels: ["line break"], isCosmetic: true }, due, got);
    this.#isAfterGap = true;
  }

  #pair(pair: Pair): void {
    const { due, got, match } = pair;
    const isWrong = match.outcomes.includes("wrong");
    const isOtherLine = isWrong && got.form !== due.form;
    this.#takeInMissing(pair);
    const outOfTurn = isOtherLine ? this.#added.find(({ form }) => form?.isPrompt) : undefined;
    const surplusBefore = this.surplus.length;
    this.#closeGap(placeOf(due, got), isOtherLine);
    const surplusRolls = got.output.line.rolls - due.output.line.rolls;
    const isShifted = surplusRolls !== 0 || (this.hasFault && due.output.index > this.outOfStepAt);
    if (isShifted && (isWrong || this.hasFault)) {
      const way = surplusRolls > 0 ? "extra-roll" : "missing-roll";
      if (!this.hasFault) this.#wrong(pair, isOtherLine ? "wrong-line" : way);
      this.isDerailed = true;
      // All that follows is lost, so the lines that took the dice are not counted as well.
      this.surplus.length = surplusBefore;
      return;
    }
    const words = { due: due.form.shape, own: got.wording.shape, expected: due.output.text };
    for (const [place, outcome] of match.outcomes.entries()) {
      const miss = { said: got.wording.shape, words: outcome === "unknown words" ? words : undefined };
      this.misses[due.firstResult + place] = outcome === "right" ? undefined : miss;
    }
    const isAnotherStep = isOtherLine && got.form !== undefined && !match.isSameLine;
    if (outOfTurn) this.#wrong({ ...pair, got: outOfTurn }, "wrong-line");
    else if (isWrong) this.#wrong(pair, isAnotherStep ? "wrong-line" : "wrong-value");
    else if (match.isRight) this.#right(pair);
    else
      this.add({
        way: "unknown-words",
        ...placeOf(due, got),
        labels: [due.form.family, words.due, words.own],
        got: got.output.text,
        words,
      });
    this.#last = pair;
    this.#isAfterGap = false;
  }

  #wrong({ due, got }: Pair, way: Way): void {
    const isCosmetic = due.output.line.kind !== "returned" && due.wording.skeleton === got.wording.skeleton;
    this.add({ way, ...placeOf(due, got), labels: [labelOf(due)], got: got.output.text, isCosmetic });
    this.hasStrayed ||= way === "wrong-line";
  }

  #right({ due, got }: Pair): void {
    if (got.form === due.form) this.#checkRead(due, got);
    if (this.hasStrayed && got.form !== due.form && due.form.isPresentation) return;
    if (due.output.isColoured !== got.output.isColoured) this.#slip({ way: "colour", labels: ["colour"] }, due, got);
    this.#slip(slipOfText(due, got), due, got);
    const ofBreaks = this.#isAfterGap ? undefined : slipOfBreaks(due, got, this.#last === undefined);
    // A newline too many or too few belongs to the line that it ends.
    const owner = ofBreaks?.way === "line-break" && this.#last ? this.#last : { due, got };
    this.#slip(ofBreaks, owner.due, owner.got);
  }

  /** A line that the golden prints before a read must not come after it. */
  #checkRead(due: Due, got: Got): void {
    if (this.checksReads && !this.hasFault && got.output.reads > due.output.reads)
      this.#note("early-read", placeOf(due, got), "input");
  }

  /** One line in other words may hold the results of the golden's line above or below, too. */
  #takeInMissing({ got, match }: Pair): void {
    const holders = [...(this.#last?.match.isRight ? [this.#last.got] : []), ...(match.isRight ? [got] : [])];
    this.#takeInto(holders);
  }

  #takeInto(holders: Got[]): void {
    const [due, another] = this.#missing;
    if (!due || another || due.form.isPresentation || due.form.answer) return;
    const hasRoom = ({ form, wording }: Got): boolean => !form && wording.numbers.length > due.wording.numbers.length;
    if (!holders.some((got) => hasRoom(got) && this.matcher.match(due, got)?.isRight)) return;
    this.misses.fill(undefined, due.firstResult, due.firstResult + due.results.length);
    this.#missing = [];
    this.#isAfterGap = true;
  }

  /** Settles the outputs that have no partner. `next` is where the two go on from. */
  #closeGap(next: Place, leadsAstray: boolean): void {
    if (this.#last?.match.isRight) this.#takeInto([this.#last.got]);
    const [missing, added] = [this.#missing, this.#added];
    if (missing.length + added.length === 0) return;
    [this.#missing, this.#added, this.#isAfterGap] = [[], [], true];
    const lost = missing.filter(({ form }) => !form.isPresentation);
    const surplus = added.filter((got) => this.matcher.tellsSomething(got));
    for (const { form, firstResult, results } of missing)
      if (form.isPresentation) this.misses.fill(undefined, firstResult, firstResult + results.length);
    for (const { form } of surplus) this.surplus.push(form?.family ?? "");
    this.#spoilIfHedged(surplus[0]);
    const expectedAt = missing[0]?.output.index ?? next.expectedAt;
    // A value that lacks a field is still shown beside the golden's.
    const isLackingField = missing[0]?.output.line.kind === "returned" && this.#last?.due.output.index === expectedAt;
    const actualAt = isLackingField ? (this.#last?.got.output.index ?? 0) : next.actualAt;
    const [firstLost, firstSurplus] = [lost[0], surplus[0]];
    // A run that has gone another way did so at the first of the reference's lines that it printed out of turn.
    const firstStray = firstSurplus && added.find((got) => got.form !== undefined || got === firstSurplus);
    if (firstLost) {
      const place = { expectedAt: firstLost.output.index, actualAt: firstStray?.output.index ?? actualAt };
      this.#note(firstSurplus ? "wrong-line" : "missing-result", place, labelOf(firstLost), firstSurplus?.output.text);
    } else if (firstSurplus) {
      const { form, output } = firstSurplus;
      this.#note(
        "surplus-result",
        { expectedAt, actualAt: firstStray?.output.index ?? output.index },
        form?.family ?? output.channel,
        output.text,
      );
    }
    this.hasStrayed ||= lost.length + surplus.length > 0 || leadsAstray;
    if (!this.hasStrayed) this.#slipsOfGap(missing, added, next);
  }

  /** A program that gives two answers to one question has not given the right one. */
  #spoilIfHedged(surplus: Got | undefined): void {
    const { due } = this.#last ?? {};
    if (!due?.form.answer || !surplus?.form || !due.form.otherAnswers.includes(surplus.form)) return;
    if (this.#last?.got.output.reads === surplus.output.reads)
      this.misses[due.firstResult + due.results.length - 1] = { said: surplus.wording.shape };
  }

  #slipsOfGap(missing: Due[], added: Got[], next: Place): void {
    const after = this.#last?.due.form.shape ?? "nothing";
    for (const { output, form } of missing) {
      // Lines that are left out together, such as those of a menu, are one slip.
      const labels: Difference["labels"] = [`missing ${form.shape}`, `missing with ${missing[0]?.form.shape}`];
      // One statement often prints every prompt, or each of some lines that start alike.
      labels.push(form.isPrompt ? "missing prompt" : `missing like ${form.example.words.slice(0, 2).join(" ")}`);
      this.add({
        way: "missing-line",
        expectedAt: output.index,
        actualAt: next.actualAt,
        labels,
        got: "",
        mayFollow: true,
      });
    }
    for (const { output, wording, form } of added) {
      const labels: Difference["labels"] = [`extra line after ${after}`, `extra line ${wording.shape}`];
      this.add({
        way: "extra-line",
        expectedAt: next.expectedAt,
        actualAt: output.index,
        labels,
        got: wording.shape,
        mayFollow: form !== undefined,
      });
    }
  }
}

function placeOf(due: Due, got: Got): Place {
  return { expectedAt: due.output.index, actualAt: got.output.index };
}

/** Names the kind of line that an output is. */
function labelOf({ form, output, results }: Due): string {
  return output.isText ? form.family : (results[0]?.kind ?? output.channel);
}
