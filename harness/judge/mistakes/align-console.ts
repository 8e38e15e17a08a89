// Walks a console program's run beside its golden, key line by key line, and notes each way in which it differs.
import type { Alignment, Pair, Setting } from "./alignment.js";
import { keyLinesOf } from "./decoration.js";
import { type Difference, differenceAt } from "./difference.js";
import type { Golden, GoldenLine } from "./golden-facts.js";
import { stepLabels, valueLabels } from "./labels.js";
import { BOUNDARY, READ, type ShapedLine, sameValues } from "./shapes.js";
import { SlipFinder } from "./slips.js";

/** How many key lines can be left out, added or moved at one place, and the comparison still go on. */
const MOST_SKIPPED = 3;
/** How many lines must then agree. */
const LINES_TO_AGREE = 2;

/** Whether some values hold all of some others, each as often. */
function holdsAll(values: readonly string[], others: readonly string[]): boolean {
  const times = (list: readonly string[], item: string): number => list.filter((value) => value === item).length;
  return others.every((other) => times(values, other) >= times(others, other));
}

/** Whether the run has printed the prompt of the golden's read. */
function hasAsked(wanted: GoldenLine, got: ShapedLine): boolean {
  return wanted.shape === READ && got.leadIn.some(({ shape }) => shape === wanted.leadIn.at(-1)?.shape);
}

class ConsoleWalk {
  readonly #wanted: GoldenLine[];
  readonly #got: ShapedLine[];
  readonly #slips: SlipFinder;
  readonly #bugs: Difference[] = [];
  readonly #pairs: Pair[] = [];
  readonly #decoration: Alignment["decoration"] = new Map();
  /** The shapes whose latest values are wrong. While there are any, what else goes wrong may follow from them. */
  readonly #spoilt = new Set<string>();
  #lastingBug: Difference | undefined;
  /** The latest wrong outcome, and the shapes that have been right since. Any other value may be wrong because of it. */
  #wrongOutcome: { difference: Difference; rightSince: Set<string> } | undefined;
  #wantedAt = 0;
  #gotAt = 0;
  /** Reads of the golden that the run has not made yet. It may read late, but not early. */
  #unread: GoldenLine[] = [];
  /** Decoration of lines that were passed over, to be matched with the next key line's. */
  #carried: { wanted: ShapedLine[]; got: ShapedLine[] } = { wanted: [], got: [] };

  constructor(
    golden: Golden,
    run: readonly ShapedLine[],
    private readonly endedWell: boolean,
    private readonly setting: Setting,
  ) {
    this.#wanted = golden.keyLines;
    this.#got = keyLinesOf(run, setting.facts.decoration);
    this.#slips = new SlipFinder(setting.facts);
  }

  align(): Alignment {
    for (let goesOn = true; goesOn && this.#wantedAt < this.#wanted.length; ) goesOn = this.#step();
    return {
      differences: [...this.#bugs, ...this.#slips.differences],
      pairs: this.#pairs,
      decoration: this.#decoration,
      lastingBug: this.#lastingBug,
      cutOff: !this.endedWell && this.#got[this.#gotAt]?.kind === "ended",
      reached: this.#wanted[this.#wantedAt] ?? (this.#wanted.at(-1) as GoldenLine),
    };
  }

  /** Deals with the next key line, and tells whether the comparison can go on. */
  #step(): boolean {
    const wanted = this.#wanted[this.#wantedAt] as GoldenLine;
    const got = this.#got[this.#gotAt] as ShapedLine;
    if (got.kind === "ended" && !this.endedWell) return this.#notePartialLeadIn(wanted, got);
    if (this.#isSameShape(wanted, got)) return this.#match([wanted], [got]);
    if (got.shape === READ && (this.#unread.shift() || wanted.shape === BOUNDARY)) return this.#passOver(0, 1);
    const size = this.#sizeOfReordering();
    if (size !== undefined) return this.#reorder(size);
    const mayReadLate = wanted.shape === READ && (wanted.leadIn.length === 0 || hasAsked(wanted, got));
    if (mayReadLate && this.#isSameShape(this.#wanted[this.#wantedAt + 1], got)) {
      if (wanted.text !== "end of input") this.#unread.push(wanted);
      return this.#passOver(1, 0);
    }
    return (
      this.#skipThrow(wanted, got) ||
      this.#skipMissing(wanted, got) ||
      this.#skipSurplus(wanted, got) ||
      this.#part(wanted, got)
    );
  }

  #isSameShape(wanted: ShapedLine | undefined, got: ShapedLine | undefined): boolean {
    return wanted?.shape === got?.shape && (wanted?.shape !== BOUNDARY || wanted.kind === got?.kind);
  }

  /** Matches some key lines of the golden with as many of the run's, which may be in another order. */
  #match(wanted: GoldenLine[], got: ShapedLine[]): boolean {
    const next: [ShapedLine, ShapedLine] = [wanted[0] as GoldenLine, got[0] as ShapedLine];
    this.#passOver(wanted.length, got.length);
    const { wanted: dueLeadIn, got: leadIn } = this.#carried;
    this.#carried = { wanted: [], got: [] };
    const wasDisturbed = this.#slips.isDisturbed;
    const matched = this.#slips.matchLeadIns(dueLeadIn, leadIn, next);
    for (const line of dueLeadIn) this.#decoration.set(line, matched.get(line));
    return wanted.every((line) => {
      if (wanted.length > 1 || wasDisturbed) this.#slips.disturb();
      return this.#compareValues(line, got.find(({ shape }) => shape === line.shape) as ShapedLine);
    });
  }

  #passOver(wantedLines: number, gotLines: number): true {
    for (const line of this.#wanted.slice(this.#wantedAt, this.#wantedAt + wantedLines))
      for (const before of line.leadIn) this.#carried.wanted.push(before);
    for (const line of this.#got.slice(this.#gotAt, this.#gotAt + gotLines))
      for (const before of line.leadIn) this.#carried.got.push(before);
    this.#wantedAt += wantedLines;
    this.#gotAt += gotLines;
    return true;
  }

  #compareValues(wanted: GoldenLine, got: ShapedLine): boolean {
    const { facts, tolerance } = this.setting;
    const right = sameValues(wanted.values, got.values, tolerance);
    const surplusRolls = got.rolls - this.setting.rollsDue(wanted);
    this.#pairs.push({ wanted, got, right });
    if (wanted.shape === BOUNDARY) return this.#endCall(wanted, got, surplusRolls);
    this.#slips.match(wanted, got);
    if (got.mended === "printed") this.#add(differenceAt(wanted, got, "printed-result", "printed result"));
    if (right) {
      this.#wrongOutcome?.rightSince.add(wanted.shape);
      if (this.#spoilt.delete(wanted.shape) && this.#spoilt.size === 0) this.#lastingBug = undefined;
      return true;
    }
    if (wanted.kind === "threw") {
      this.#addLasting(differenceAt(wanted, got, "wrong-throw", `throw ${wanted.shape}`));
      return true;
    }
    const showsOtherDice = facts.showsDice(wanted.shape) && !holdsAll(got.values, wanted.dice);
    if (surplusRolls > 0 || (surplusRolls < 0 && showsOtherDice)) {
      this.#addLasting(this.#rollCount(wanted, got, surplusRolls));
      return false;
    }
    if (this.#isSwapped(wanted, got) && !facts.showsDice(wanted.shape)) {
      this.#add(differenceAt(wanted, got, "swapped-values", `swapped ${facts.familyOf(wanted.shape)}`));
      return true;
    }
    if (showsOtherDice) this.#addLasting(differenceAt(wanted, got, "other-die", "other die"));
    else if (this.#wrongOutcome?.rightSince.has(wanted.shape) === false)
      this.#lastingBug ??= this.#wrongOutcome.difference;
    else this.#addLasting(differenceAt(wanted, got, "wrong-value", ...valueLabels(wanted, facts)));
    this.#spoilt.add(wanted.shape);
    return true;
  }

  /** Whether two neighbouring lines have each other's values. Those are shown wrongly, but were worked out rightly. */
  #isSwapped(wanted: GoldenLine, got: ShapedLine): boolean {
    const [wantedAt, gotAt] = [
      this.#wanted.lastIndexOf(wanted, this.#wantedAt),
      this.#got.lastIndexOf(got, this.#gotAt),
    ];
    return [-1, 1].some((offset) => {
      const [due, other] = [this.#wanted[wantedAt + offset], this.#got[gotAt + offset]];
      return (
        due &&
        other &&
        due.shape !== wanted.shape &&
        sameValues(due.values, got.values, 0) &&
        sameValues(wanted.values, other.values, 0)
      );
    });
  }

  #endCall(wanted: GoldenLine, got: ShapedLine, surplusRolls: number): boolean {
    this.#slips.match(wanted, got);
    const [unread] = this.#unread;
    if (unread) this.#add(differenceAt(unread, got, "unread", "unread"));
    if (surplusRolls !== 0) this.#addLasting(this.#rollCount(wanted, got, surplusRolls));
    // What one step of a script spoils stays spoilt for the next.
    else if (wanted.kind === "called" && this.setting.facts.reading.calls !== "steps") {
      this.#spoilt.clear();
      this.#wrongOutcome = undefined;
      this.#lastingBug = undefined;
    }
    this.#unread = [];
    return surplusRolls === 0;
  }

  #rollCount(wanted: GoldenLine, got: ShapedLine, surplusRolls: number): Difference {
    const way = surplusRolls > 0 ? "extra-roll" : "missing-roll";
    return differenceAt(wanted, got, way, way);
  }

  /** How many lines, from here, are the golden's own in another order. */
  #sizeOfReordering(): number | undefined {
    for (let size = 2; size <= MOST_SKIPPED; size++) {
      const wanted = this.#wanted.slice(this.#wantedAt, this.#wantedAt + size).map(({ shape }) => shape);
      const got = this.#got.slice(this.#gotAt, this.#gotAt + size).map(({ shape }) => shape);
      const together = wanted
        .slice(1)
        .every((shape, place) => this.setting.facts.goTogether(wanted[place] ?? "", shape));
      const same = new Set(wanted).size === size && wanted.every((shape) => got.includes(shape));
      if (same && together && !wanted.includes(BOUNDARY)) return size;
    }
    return undefined;
  }

  #reorder(size: number): boolean {
    const wanted = this.#wanted.slice(this.#wantedAt, this.#wantedAt + size);
    const got = this.#got.slice(this.#gotAt, this.#gotAt + size);
    const [first, instead] = [wanted[0] as GoldenLine, got[0] as ShapedLine];
    const readAt = (lines: ShapedLine[]): number => lines.findIndex(({ shape }) => shape === READ);
    const label = `order ${this.setting.facts.familyOf(first.shape)}`;
    if (readAt(got) < readAt(wanted)) this.#add(differenceAt(first, instead, "early-read", "early read"));
    else if (readAt(wanted) < 0) this.#slips.differences.push(differenceAt(first, instead, "line-order", label));
    this.#slips.disturb();
    const goesOn = this.#match(wanted, got);
    this.#slips.disturb();
    return goesOn;
  }

  /** Whether the two agree from these offsets on, with no die gained or lost on the way there. */
  #agreeAfter(wantedLines: number, gotLines: number): boolean {
    const [wantedAt, gotAt] = [this.#wantedAt + wantedLines, this.#gotAt + gotLines];
    const ahead = this.#wanted.slice(wantedAt, wantedAt + LINES_TO_AGREE);
    const agrees = (wanted: GoldenLine, offset: number): boolean => {
      const got = this.#got[gotAt + offset];
      if (!got || !this.#isSameShape(wanted, got) || got.rolls !== this.setting.rollsDue(wanted)) return false;
      const isCutOff = got.kind === "ended" && !this.endedWell;
      return !isCutOff && sameValues(wanted.values, got.values, this.setting.tolerance);
    };
    const skipped = [...this.#wanted.slice(this.#wantedAt, wantedAt), ...this.#got.slice(this.#gotAt, gotAt)];
    return (
      ahead.length > 0 &&
      ahead.every(agrees) &&
      skipped.every(({ kind }) => ["printed", "number", "wrote"].includes(kind))
    );
  }

  /** A call that had to throw has come to its end. The next call can still be compared. */
  #skipThrow(wanted: GoldenLine, got: ShapedLine): boolean {
    if (wanted.kind !== "threw" || (got.shape !== BOUNDARY && got.kind !== "left")) return false;
    this.#addLasting(differenceAt(wanted, got, "wrong-throw", `throw ${wanted.shape}`));
    return this.#passOver(1, 0);
  }

  #skipMissing(wanted: GoldenLine, got: ShapedLine): boolean {
    const { facts, isEverPrinted } = this.setting;
    const rest = this.#wanted.slice(this.#wantedAt);
    const neverPrinted = rest.findIndex(({ kind, shape }) => kind !== "printed" || isEverPrinted(shape));
    const size =
      neverPrinted > 0 && this.#isSameShape(rest[neverPrinted], got)
        ? neverPrinted
        : [1, 2].find((lines) => rest[lines]?.shape !== BOUNDARY && this.#agreeAfter(lines, 0));
    if (size === undefined) return false;
    const difference = differenceAt(wanted, got, "missing-key-line", `missing ${facts.familyOf(wanted.shape)}`);
    // One statement often prints whichever outcome is due.
    if (facts.isFixed(wanted.shape)) difference.labels.push(`no outcome after ${wanted.previous}`);
    // Lines that go with dice which were never rolled are not merely unprinted: their work was not done.
    if (got.rolls < this.setting.rollsDue(rest[size - 1] ?? wanted)) {
      this.#addLasting(difference);
      return false;
    }
    this.#add(difference);
    this.#slips.disturb();
    return this.#passOver(size, 0);
  }

  #skipSurplus(wanted: GoldenLine, got: ShapedLine): boolean {
    const { facts } = this.setting;
    const size = [1, 2].find((lines) => this.#agreeAfter(0, lines));
    if (size === undefined || facts.isStrange(got) || facts.repeats(got.shape)) return false;
    const difference = differenceAt(wanted, got, "surplus-line", `surplus ${facts.familyOf(got.shape)}`);
    // A line that no decision picks, or that has just been printed, tells nothing false.
    const isRepeat = got.text === this.#got[this.#gotAt - 1]?.text;
    this.#add({ ...difference, shape: got.shape, minor: isRepeat || !facts.isFixed(got.shape) });
    this.#slips.disturb();
    return this.#passOver(0, size);
  }

  /** The run has gone another way. If it is only this line that differs, the comparison goes on after it. */
  #part(wanted: GoldenLine, got: ShapedLine): boolean {
    if (this.#hasWastedARoll(wanted, got)) {
      this.#pairs.push({ wanted, got, right: false });
      this.#addLasting(this.#rollCount(wanted, got, 1));
      return false;
    }
    const unread = this.#unread[0] ?? (hasAsked(wanted, got) ? wanted : undefined);
    const isPrompt =
      this.#wanted[this.#wantedAt + 1]?.shape === READ && this.setting.facts.goTogether(wanted.shape, READ);
    let difference = differenceAt(wanted, got, "wrong-line", ...stepLabels(wanted, got, this.setting.facts));
    if (unread) difference = differenceAt(unread, got, "unread", "unread");
    else if (got.shape === READ && isPrompt) difference = differenceAt(wanted, got, "early-read", "early read");
    else if (this.#agreeAfter(1, 1)) {
      this.#add(difference);
      if (!this.#lastingBug) this.#wrongOutcome = { difference, rightSince: new Set() };
      this.#slips.disturb();
      return this.#passOver(1, 1);
    } else difference = { ...difference, ...this.#firstUnsharedLines(wanted, got) };
    this.#addLasting(difference);
    return this.#notePartialLeadIn(wanted, got);
  }

  /** Whether the run has just rolled a die that the golden did not, and shows nothing of it. */
  #hasWastedARoll(wanted: GoldenLine, got: ShapedLine): boolean {
    const { facts, rollsDue } = this.setting;
    const last = this.#pairs.at(-1);
    const aheadBefore = last ? last.got.rolls - rollsDue(last.wanted) : 0;
    const mayShowIt = got.kind !== "printed" || facts.isStrange(got) || facts.showsDice(got.shape);
    return !mayShowIt && got.rolls - rollsDue(wanted) > Math.max(0, aheadBefore);
  }

  /** Where the two first differ, which may be in the decoration before their key lines. */
  #firstUnsharedLines(wanted: GoldenLine, got: ShapedLine): Pick<Difference, "expectedAt" | "actualAt"> {
    const own = got.leadIn.filter(({ mended }) => mended !== "extra");
    // Decoration that the program never prints is a slip of its own, unless it stopped before it got that far.
    const isDue = ({ shape }: ShapedLine): boolean => got.shape === BOUNDARY || this.setting.isEverPrinted(shape);
    const due = wanted.leadIn.filter(isDue);
    const shared = due.findIndex(({ shape }, place) => shape !== own[place]?.shape);
    const place = shared < 0 ? due.length : shared;
    return { expectedAt: (due[place] ?? wanted).index, actualAt: (own[place] ?? got).index };
  }

  /** Decoration that was printed before the run parted from the golden has still been seen. */
  #notePartialLeadIn(wanted: GoldenLine, got: ShapedLine): false {
    const printed = [...this.#carried.got, ...got.leadIn];
    for (const line of [...this.#carried.wanted, ...wanted.leadIn]) {
      const own = printed.find(({ shape }) => shape === line.shape);
      if (own) this.#decoration.set(line, own);
    }
    return false;
  }

  #add(difference: Difference): void {
    if (!this.#lastingBug) this.#bugs.push(difference);
  }

  #addLasting(difference: Difference): void {
    this.#add(difference);
    this.#lastingBug ??= difference;
  }
}

export function alignConsole(
  golden: Golden,
  run: readonly ShapedLine[],
  endedWell: boolean,
  setting: Setting,
): Alignment {
  return new ConsoleWalk(golden, run, endedWell, setting).align();
}
