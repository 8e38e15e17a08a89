// Mends a program that prints two of the golden's lines as one, or one as two.
import { groupBy } from "../../collections.js";
import type { GoldenFacts } from "./golden-facts.js";
import { type ShapedLine, SLOT, shapeOf } from "./shapes.js";

const MOST_PIECES = 4;

export class LineBreaks {
  /** The words of the goldens' printed lines, longest first, by their first word. */
  readonly #starting: Map<string | undefined, string[][]>;
  readonly #known: Set<string>;

  constructor(private readonly facts: GoldenFacts) {
    const printed = [...facts.examples.values()].flatMap(([line]) => (line?.kind === "printed" ? [line.words] : []));
    this.#known = new Set(printed.map((words) => words.join(" ")));
    this.#starting = groupBy(
      printed.toSorted((a, b) => b.length - a.length),
      ([first]) => first,
    );
  }

  mend(lines: readonly ShapedLine[]): ShapedLine[] {
    const mended: ShapedLine[] = [];
    for (let place = 0; place < lines.length; place++) {
      const line = lines[place] as ShapedLine;
      if (!this.#starting.has(line.words[0]) || !this.#isMisfit(line)) {
        mended.push(line);
        continue;
      }
      const pieces = this.#piecesOfOneLine(lines.slice(place, place + MOST_PIECES));
      if (pieces) place += pieces.length - 1;
      for (const part of pieces ? [joined(pieces)] : this.#split(line)) mended.push(part);
    }
    return mended;
  }

  #isMisfit({ kind, shape, words }: ShapedLine): boolean {
    if (kind !== "printed" || this.facts.holdsList(shape)) return false;
    return this.facts.examples.get(shape)?.[0]?.words.length !== words.length;
  }

  #piecesOfOneLine(lines: ShapedLine[]): ShapedLine[] | undefined {
    for (let size = 2; size <= lines.length && lines[size - 1]?.kind === "printed"; size++) {
      const pieces = lines.slice(0, size);
      if (this.#known.has(pieces.flatMap(({ words }) => words).join(" "))) return pieces;
    }
    return undefined;
  }

  /** The golden's lines that a line is made of, or else the line itself. */
  #split(line: ShapedLine): ShapedLine[] {
    const parts: ShapedLine[] = [];
    let valuesTaken = 0;
    for (let start = 0; start < line.words.length; ) {
      const fits = (candidate: string[]): boolean =>
        candidate.every((word, offset) => word === line.words[start + offset]);
      const words = this.#starting.get(line.words[start])?.find(fits);
      if (!words) return [line];
      const values = line.values.slice(valuesTaken, valuesTaken + words.filter((word) => word === SLOT).length);
      parts.push({ ...line, words, shape: shapeOf(words), values, mended: "rebroken" });
      start += words.length;
      valuesTaken += values.length;
    }
    return parts.length > 1 ? parts : [line];
  }
}

function joined(pieces: ShapedLine[]): ShapedLine {
  const words = pieces.flatMap((piece) => piece.words);
  return {
    ...(pieces[0] as ShapedLine),
    words,
    shape: shapeOf(words),
    values: pieces.flatMap(({ values }) => values),
    rolls: pieces.at(-1)?.rolls ?? 0,
    mended: "rebroken",
  };
}
