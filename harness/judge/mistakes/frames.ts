// An answer that is a word can be any word, as in "Backwards: olle". Such a line is known by the words round the answer.
import { groupBy } from "../../collections.js";
import { type ShapedLine, SLOT } from "./shapes.js";

/** The words on either side of the answer in one of the golden's lines. */
export interface Frame {
  shape: string;
  before: string[];
  after: string[];
}

export function framesIn(goldenLines: readonly ShapedLine[]): Frame[] {
  const withWords = goldenLines.filter(({ kind, values }) => kind === "printed" && /\p{L}/u.test(values.join()));
  return [...groupBy(withWords, ({ shape }) => shape)]
    .filter(([, examples]) => examples.length > 1)
    .map(([shape]) => {
      const words = shape.split(" ");
      return { shape, before: words.slice(0, words.indexOf(SLOT)), after: words.slice(words.lastIndexOf(SLOT) + 1) };
    })
    .filter(({ before, after }) => before.length + after.length > 0);
}

/** Gives a line the shape of the frame that it fits, with all that is inside the frame as its values. */
export function framed(line: ShapedLine, frames: readonly Frame[]): ShapedLine {
  const { words, kind, shape } = line;
  if (kind !== "printed" || frames.some((frame) => frame.shape === shape)) return line;
  const frame = frames.find(
    ({ before, after }) =>
      words.length >= before.length + after.length &&
      before.every((word, place) => word === words[place]) &&
      after.every((word, place) => word === words.at(place - after.length)),
  );
  if (!frame) return line;
  const known = line.values.values();
  const inside = words.slice(frame.before.length, words.length - frame.after.length);
  const values = inside.map((word) => (word === SLOT ? (known.next().value ?? "") : word));
  return { ...line, shape: frame.shape, words: [...frame.before, ...values.map(() => SLOT), ...frame.after], values };
}
