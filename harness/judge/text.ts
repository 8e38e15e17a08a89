// What is ignored when two texts are compared, and what never is.
import { NUMBER, numbersIn, plainNumber } from "../numbers.js";
import { isExact, isText, type Line } from "./events-to-lines.js";
import { isWithin, type Tolerance } from "./tolerance.js";

const PUNCTUATION_OF_SUMS = [
  // The minus of x-2, of 6-$2 and of 6 - 2.
  /[-–−](?=\p{Sc}|\.?\d)|(?<=[\d)] {1,3})[-–−](?= {0,3}[-(\d\p{Sc}])/u,
  // The colon of 3:45, and the bracket of (1 + 2) * 3.
  /(?<=\d):(?=\d)|\((?=[\d.]{1,20} ?[-+*/] ?[\d(])/u,
  // A bar that is drawn with dashes.
  /-{3,}/u,
];
const KEPT = [NUMBER, ...PUNCTUATION_OF_SUMS].map(({ source }) => source).join("|");
const INSIDE_A_WORD = /['‘’`´\p{Cf}]/u;
/** The slash is that of Y/N. */
const BETWEEN_WORDS = /[.,;:!?…¡¿"。、，；：！？（）()[\]\p{Pd}\p{Pi}\p{Pf}]|(?<=\p{L})\/(?=\p{L})/u;
const PUNCTUATION = new RegExp(`(${KEPT})|(${INSIDE_A_WORD.source})|${BETWEEN_WORDS.source}`, "gu");
const MOST_REMEMBERED = 20_000;
const skeletons = new Map<string, string>();

/** All the judged text, less what is always ignored: trailing spaces, CRLF and each call's trailing blank lines. */
export function exactText(lines: readonly Line[]): string {
  const sections = [""];
  for (const line of lines.filter(isText)) {
    if (line.kind === "printed") sections[sections.length - 1] += line.open ? line.text : `${line.text}\n`;
    else sections.push(`${line.kind} ${line.text}`, "");
  }
  return JSON.stringify(
    sections.map((text) =>
      text
        .split("\n")
        .map((line) => line.trimEnd())
        .join("\n")
        .trimEnd(),
    ),
  );
}

/** A line with no letter or digit. Its punctuation is its content. */
export function isPicture(text: string): boolean {
  return !/[\p{L}\p{N}]/u.test(text) && /[^\s\p{Cf}]/u.test(text);
}

/** A line without the punctuation of sentences. Signs, operators and pictures stay, since they carry meaning. */
export function withoutPunctuation(text: string): string {
  if (isPicture(text)) return text;
  return text.replace(PUNCTUATION, (_match, kept?: string, insideWord?: string) => kept ?? (insideWord ? "" : " "));
}

/** What is left of a line without letter case, spacing and the punctuation of sentences. Each number stays whole. */
export function skeletonOf({ kind, text }: Pick<Line, "kind" | "text">): string {
  if (kind === "called") return "\u0002";
  if (isExact({ kind })) return `\u0003${kind} ${text}\u0003`;
  if (kind !== "printed" && kind !== "showed") return "";
  let skeleton = skeletons.get(text);
  if (skeleton === undefined) {
    const bare = withoutPunctuation(text.normalize().toLowerCase());
    skeleton = bare.replace(NUMBER, "\u0001$&\u0001").replace(/\s/g, "");
    if (skeletons.size > MOST_REMEMBERED) skeletons.clear();
    if (text.length < 200) skeletons.set(text, skeleton);
  }
  return skeleton;
}

export function sameButForNumbers(a: Line, b: Line): boolean {
  const shape = ({ text }: Line): string => skeletonOf({ kind: "printed", text: text.replace(NUMBER, "0") });
  return shape(a) === shape(b);
}

export function firstDifference(a: string, b: string): number {
  let column = 0;
  while (column < a.length && a[column] === b[column]) column++;
  return column;
}

function mayBeOff(line: Line): boolean {
  return isText(line) && !["exited", "wrote", "removed", "threw"].includes(line.kind);
}

/** The run's lines, with each number that is close enough to the golden's written as the golden writes it. */
export function withinTolerance(expected: readonly Line[], actual: Line[], tolerance: Tolerance): Line[] {
  if (tolerance === 0) return actual;
  const numbers = expected.filter(mayBeOff).flatMap(({ text }) => numbersIn(text));
  let index = 0;
  const snap = (number: string): string => {
    const [wanted, own] = [numbers[index++] ?? "", plainNumber(number)];
    if (wanted === "" || !isWithin(Number(wanted), Number(own), tolerance)) return number;
    return own === number ? wanted : number.replace(/[\d.].*/, wanted.replace("-", ""));
  };
  return actual.map((line) => (mayBeOff(line) ? { ...line, text: line.text.replace(NUMBER, snap) } : line));
}
