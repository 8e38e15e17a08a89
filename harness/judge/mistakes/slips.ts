// Names the slips of presentation in lines that otherwise agree with the golden.
import { diffArrays } from "diff";
import { NUMBER, skeletonOf } from "../text.js";
import { type Difference, differenceAt } from "./difference.js";
import type { GoldenFacts } from "./golden-facts.js";
import { type ShapedLine, sameValues, shapeOf } from "./shapes.js";

function unspaced(text: string): string {
  return text.replace(/\s/g, "");
}

/** What one list has and the other lacks. The same change in two lines is one habit, and so one slip. */
function changeBetween(wanted: readonly string[], got: readonly string[]): string {
  const only = (these: readonly string[], those: readonly string[]): string =>
    [...new Set(these.filter((item) => !those.includes(item)))].sort().join(" ");
  return `${only(wanted, got)} for ${only(got, wanted)}`;
}

function capitalsIn(text: string): number {
  return text.match(/\p{Lu}/gu)?.length ?? 0;
}

function rewording(wanted: ShapedLine, got: ShapedLine, facts: GoldenFacts): Difference {
  // The word that tells a line from the rest of its family, such as the player's name, is no part of the change.
  const family = [...facts.examples.keys()].filter((shape) => facts.familyOf(shape) === facts.familyOf(wanted.shape));
  const names = wanted.words.filter((word) => !family.every((shape) => shape.split(" ").includes(word)));
  const isName = (word: string): boolean => names.some((name) => name.startsWith(word) || word.startsWith(name));
  const withoutNames = (words: string[]): string[] => words.filter((word) => !isName(word));
  const change = changeBetween(withoutNames(wanted.words), withoutNames(got.ownWords ?? got.words));
  const habit = change === changeBetween([], []) ? facts.familyOf(wanted.shape) : change;
  // One line of the student's may stand for two of the golden's.
  const ownLine = `own line ${shapeOf(got.ownWords ?? got.words)}`;
  return differenceAt(wanted, got, "reworded", `reworded ${wanted.shape}`, `rewording ${habit}`, ownLine);
}

/** The slip in the text of a line whose shape is the golden's, once mended. A line has one at most. */
function slipOfText(wanted: ShapedLine, got: ShapedLine, facts: GoldenFacts): Difference | undefined {
  if (got.mended === "rebroken") return differenceAt(wanted, got, "line-break", "line break");
  if (wanted.text === got.text) return undefined;
  // Numbers that differ are a bug, or are within the tolerance.
  const numbersAgree = sameValues(wanted.values, got.values, 0) || facts.decoration.has(wanted.shape);
  if (!numbersAgree && !got.mended && wanted.values.some((value) => Number.isNaN(Number(value)))) return undefined;
  const textOf = ({ text }: ShapedLine): string => (numbersAgree ? text : text.replace(NUMBER, "0")).trimEnd();
  const [a, b] = [textOf(wanted), textOf(got)];
  if (a === b || (!numbersAgree && !got.mended && wanted.values.length !== got.values.length)) return undefined;
  if (skeletonOf({ kind: "printed", text: a }) !== skeletonOf({ kind: "printed", text: b }))
    return numbersAgree || got.mended ? rewording(wanted, got, facts) : undefined;
  // In a table, a number of another width has other padding.
  if (unspaced(a) === unspaced(b) && !numbersAgree && /\s\s|^\s/.test(a)) return undefined;
  if (unspaced(a) === unspaced(b))
    return differenceAt(wanted, got, "spaces", b.length < a.length ? "too few spaces" : "too many spaces");
  if (unspaced(a).toLowerCase() === unspaced(b).toLowerCase())
    return differenceAt(wanted, got, "letter-case", capitalsIn(b) < capitalsIn(a) ? "small letters" : "capitals");
  const change = changeBetween([...unspaced(a).toLowerCase()], [...unspaced(b).toLowerCase()]);
  return differenceAt(wanted, got, "punctuation", `punctuation ${wanted.shape}`, `punctuation change ${change}`);
}

/** Follows the lines of one run as they are matched with the golden's, and collects their slips. */
export class SlipFinder {
  readonly differences: Difference[] = [];
  /** The lines that were matched last. */
  #last: { wanted: ShapedLine; got: ShapedLine } | undefined;
  /** Whether a line has been added, left out or moved since then. Its blank lines go with it. */
  #disturbed = false;

  constructor(private readonly facts: GoldenFacts) {}

  get isDisturbed(): boolean {
    return this.#disturbed;
  }

  disturb(): void {
    this.#disturbed = true;
  }

  match(wanted: ShapedLine, got: ShapedLine): void {
    if (wanted.coloured !== got.coloured) this.differences.push(differenceAt(wanted, got, "colour", "colour"));
    if (wanted.kind === "called") [this.#last, this.#disturbed] = [undefined, false];
    if (wanted.kind !== "printed" && wanted.kind !== "showed") return;
    const ofText = slipOfText(wanted, got, this.facts);
    // However many ways a list is laid out wrongly, one statement prints it.
    if (this.facts.repeats(wanted.shape)) ofText?.labels.push(`layout of ${wanted.shape}`);
    if (ofText) this.differences.push(ofText);
    const sharesALine = got.index === this.#last?.got.index || got.mended === "rebroken";
    if (!this.#disturbed && !sharesALine && wanted.breaks !== got.breaks) this.#addBreaks(wanted, got);
    this.#last = { wanted, got };
    this.#disturbed = false;
  }

  /** Holds the decoration before two key lines against each other. It gives the golden's lines that were matched. */
  matchLeadIns(wanted: ShapedLine[], got: ShapedLine[], next: [ShapedLine, ShapedLine]): Map<ShapedLine, ShapedLine> {
    const matched = new Map<ShapedLine, ShapedLine>();
    let [wantedAt, gotAt] = [0, 0];
    const settleUpTo = (wantedEnd: number, gotEnd: number): void => {
      const after: [ShapedLine, ShapedLine] = [wanted[wantedEnd] ?? next[0], got[gotEnd] ?? next[1]];
      this.#addUnmatched(wanted.slice(wantedAt, wantedEnd), got.slice(gotAt, gotEnd), after);
      [wantedAt, gotAt] = [wantedEnd + 1, gotEnd + 1];
    };
    for (const [wantedPlace, gotPlace] of commonPlaces(wanted, got)) {
      settleUpTo(wantedPlace, gotPlace);
      this.match(wanted[wantedPlace] as ShapedLine, got[gotPlace] as ShapedLine);
      matched.set(wanted[wantedPlace] as ShapedLine, got[gotPlace] as ShapedLine);
    }
    settleUpTo(wanted.length, got.length);
    return matched;
  }

  #addUnmatched(missing: ShapedLine[], added: ShapedLine[], [wantedNext, gotNext]: [ShapedLine, ShapedLine]): void {
    if (missing.length + added.length > 0) this.disturb();
    const place = `extra line after ${this.#last?.wanted.shape ?? "nothing"}`;
    const known: ShapedLine[] = [];
    for (const line of added) {
      if (line.mended !== "extra") known.push(line);
      // A line too many in a file is wrong data, and not a matter of looks.
      else if (line.file)
        this.differences.push(differenceAt(wantedNext, line, "surplus-line", `surplus in ${line.file}`));
      else this.differences.push(differenceAt(wantedNext, line, "extra-line", place, `extra line ${line.shape}`));
    }
    for (const line of missing) {
      const instead = known.shift();
      const family = this.#familyOf(line);
      this.differences.push(
        instead
          ? { ...differenceAt(line, instead, "wrong-decoration", `wrong ${family}`), minor: true }
          : differenceAt(line, gotNext, "missing-decoration", `missing ${family}`, this.#blockOf(line, missing)),
      );
    }
    for (const line of known) {
      const surplus = differenceAt(wantedNext, line, "surplus-line", `surplus ${this.#familyOf(line)}`);
      this.differences.push({ ...surplus, shape: line.shape, minor: true });
    }
  }

  /** Lines that the goldens print equally often, and that are left out together, are one block, such as a menu. */
  #blockOf(line: ShapedLine, missing: ShapedLine[]): string {
    const times = ({ shape }: ShapedLine): number | undefined => this.facts.examples.get(shape)?.length;
    return `missing from ${missing.find((other) => times(other) === times(line))?.shape}`;
  }

  /** One function often prints every prompt. */
  #familyOf({ shape }: ShapedLine): string {
    return this.facts.isPrompt(shape) ? "prompt" : this.facts.familyOf(shape);
  }

  #addBreaks(wanted: ShapedLine, got: ShapedLine): void {
    const last = this.#last;
    if (last && (wanted.breaks === 0 || got.breaks === 0)) {
      this.differences.push(differenceAt(last.wanted, last.got, "line-break", "end of a prompt"));
      return;
    }
    const label = got.breaks < wanted.breaks ? "too few blank lines" : "too many blank lines";
    this.differences.push(differenceAt(wanted, got, "blank-line", label));
  }
}

/** The places of the lines that two lists share, in order. */
function commonPlaces(wanted: ShapedLine[], got: ShapedLine[]): [number, number][] {
  const sameShape = (a: ShapedLine, b: ShapedLine | undefined): boolean => a.shape === b?.shape;
  if (wanted.every((line, place) => sameShape(line, got[place]))) return wanted.map((_, place) => [place, place]);
  const places: [number, number][] = [];
  let [wantedAt, gotAt] = [0, 0];
  for (const { added, removed, count } of diffArrays(wanted, got, { comparator: sameShape, maxEditLength: 200 }) ??
    []) {
    if (!added && !removed)
      for (let offset = 0; offset < count; offset++) places.push([wantedAt + offset, gotAt + offset]);
    if (!added) wantedAt += count;
    if (!removed) gotAt += count;
  }
  return places;
}
