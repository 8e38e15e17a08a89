import { isText, type Line } from "./steps.js";

export const NUMBER: RegExp = /[-–−]?(?:\d+(?:\.\d+)*|\.\d+)/g;
const NUMBER_OR_FILLER = new RegExp(`(${NUMBER.source})|[\\s\\p{P}\\p{Cf}\`´]`, "gu");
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

/** What is left of a line without letter case, spacing and punctuation. Each number stays whole, with its sign. */
export function skeletonOf({ kind, text }: Pick<Line, "kind" | "text">): string {
  if (kind === "called") return "\u0002";
  if (kind === "returned") return `\u0003${text}\u0003`;
  if (kind !== "printed" && kind !== "showed") return "";
  let skeleton = skeletons.get(text);
  if (skeleton === undefined) {
    skeleton = text
      .normalize()
      .toLowerCase()
      .replace(NUMBER_OR_FILLER, (_match, number?: string) => (number ? `\u0001${number}\u0001` : ""));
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

const DECIMAL = /-?\d+(?:\.\d+)?(?:e[-+]?\d+)?/g;

/** The run's lines, with each number that is close enough to the golden's written as the golden writes it. */
export function withinTolerance(expected: readonly Line[], actual: Line[], tolerance: number): Line[] {
  if (tolerance === 0) return actual;
  const numbers = expected.filter(isText).flatMap(({ text }) => text.match(DECIMAL) ?? []);
  let index = 0;
  const snap = (number: string): string => {
    const wanted = numbers[index++] ?? number;
    // The slack is for the error in the subtraction itself.
    return Math.abs(Number(number) - Number(wanted)) <= tolerance * (1 + 1e-9) ? wanted : number;
  };
  return actual.map((line) => (isText(line) ? { ...line, text: line.text.replace(DECIMAL, snap) } : line));
}
