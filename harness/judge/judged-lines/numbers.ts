// Under `match: numbers`, printed text counts only for the numbers in it.
import { groupBy } from "../../collections.js";
import { NUMBER, plainNumber } from "../../numbers.js";
import type { Line } from "../events-to-lines.js";
import { skeletonOf } from "../text.js";

/** It also matches Infinity and NaN, which a calculation can give. */
const NUMBER_OR_NONE = new RegExp(`${NUMBER.source}|-?\\bInfinity\\b|\\bNaN\\b`, "gu");
const WITH_THOUSANDS = /(?<![\d,])\d{1,3}(?:,\d{3})+(?:\.\d+)?(?!\d|,\d)/g;
const COLOUR = /\p{Cc}\[[\d;]*m/gu;
/** Past this, a run that has all the right numbers may have them only by printing everything. */
const MOST_STRAY = 2;

/** 2.50 and 2.5 are one number. A whole number keeps every digit, however long it is. */
export function numbersOf(text: string): string[] {
  const found = text.replace(COLOUR, "").match(NUMBER_OR_NONE) ?? [];
  return found.map(plainNumber).map((number) => {
    if (/^-?\d+$/.test(number)) return String(BigInt(number));
    return Number.isNaN(Number(number)) ? number : String(Number(number));
  });
}

export function isOnScreen({ kind, file }: Line): boolean {
  return kind === "printed" && file === undefined;
}

/** A number's subject is the wording of its line. A list's numbers share one. */
export function numberLinesIn(lines: readonly Line[]): Line[] {
  return lines.flatMap((line): Line[] => {
    if (!isOnScreen(line)) return [line];
    const wordings = line.text
      .replace(NUMBER, "\0")
      .split("\0")
      .map((text) => skeletonOf({ kind: "printed", text }));
    return numbersOf(line.text).map((text, place) => {
      const subject = `number after ${wordings.slice(0, place + 1).findLast((words) => /\p{L}/u.test(words)) ?? ""}`;
      return { ...line, kind: "number", text, open: false, subject };
    });
  });
}

/** The places in `longer` of the numbers of `shorter`, if it has them all in order. */
function placesIn(longer: readonly Line[], shorter: readonly Line[]): number[] | undefined {
  let next = 0;
  const places = shorter.map(({ text }) => {
    while (next < longer.length && longer[next]?.text !== text) next++;
    return next++;
  });
  return places.every((place) => place < longer.length) ? places : undefined;
}

/** Gives each of one call's numbers the subject of the golden's number that it stands for. */
function pair(got: Line[], due: readonly Line[]): void {
  const isNear = Math.abs(got.length - due.length) <= MOST_STRAY;
  const ofStrays = isNear && got.length > due.length ? placesIn(got, due) : undefined;
  const ofGaps = isNear && got.length < due.length ? placesIn(due, got) : undefined;
  for (const [place, line] of got.entries()) {
    const counterpart = ofStrays ? ofStrays.indexOf(place) : (ofGaps?.[place] ?? place);
    line.subject = due[counterpart]?.subject ?? (ofStrays ? "stray number" : due.at(-1)?.subject);
  }
}

/** The run's numbers. 1,234 is one number where the golden has 1234, and two elsewhere. */
export function numbersLike(lines: readonly Line[], expected: readonly Line[]): Line[] {
  const due = expected.filter(({ kind }) => kind === "number");
  const joined = (text: string): string => {
    const whole = text.replaceAll(",", "");
    const hasSize = (line: Line): boolean => Math.abs(Math.abs(Number(line.text)) - Number(whole)) < 1;
    return due.some(hasSize) ? whole : text;
  };
  const found = numberLinesIn(
    lines.map((line) => (isOnScreen(line) ? { ...line, text: line.text.replace(WITH_THOUSANDS, joined) } : line)),
  );
  const dueByCall = groupBy(due, ({ call }) => call);
  const numbers = found.filter(({ kind }) => kind === "number");
  for (const [call, own] of groupBy(numbers, (line) => line.call)) pair(own, dueByCall.get(call) ?? []);
  return found;
}
