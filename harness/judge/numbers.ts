// When the numbers of an output are the right ones.

import { NUMBER, numbersIn } from "../numbers.js";
import type { Wording } from "./answer-key/wording.js";
import { isWithin, type Tolerance } from "./tolerance.js";

function withoutLeadingZeros(number: string): string {
  return number.replace(/^(-?)0+(?=[\d.])/, "$1");
}

/** In text, a number with zeros in front, or with more decimals than are due, is the right one shown in another way. */
export function sameNumber(wanted: string, got: string | undefined, tolerance: Tolerance): boolean {
  if (got === undefined) return false;
  if (withoutLeadingZeros(wanted) === withoutLeadingZeros(got) || isWithin(Number(wanted), Number(got), tolerance))
    return true;
  const decimals = wanted.split(".")[1]?.length ?? 0;
  return decimals > 0 && decimals < 20 && Number(got).toFixed(decimals) === wanted;
}

/** For what is not text, such as a list. */
export function sameValue(wanted: string, got: string, tolerance: Tolerance): boolean {
  if (wanted === got) return true;
  if (tolerance === 0 || wanted.replace(NUMBER, "0") !== got.replace(NUMBER, "0")) return false;
  const numbers = numbersIn(got);
  return numbersIn(wanted).every(
    (number, place) => number === numbers[place] || isWithin(Number(number), Number(numbers[place]), tolerance),
  );
}

/**
 * Which of a golden's numbers a line in other words has, in order. It may add others, but not as a list, which could
 * hold any answer by luck. `needed` says which must be there, and "all" that they are one list.
 */
export function numbersAmong(
  wanted: readonly string[],
  needed: readonly boolean[] | "all",
  { numbers, tokens }: Wording,
  tolerance: Tolerance,
): boolean[] {
  const isAsLong = numbers.length === wanted.length;
  const isSameInPlace = wanted.map((number, place) => sameNumber(number, numbers[place], tolerance));
  if (needed === "all") return [isAsLong && isSameInPlace.every(Boolean)];
  const hasList = tokens.some(({ kind }, place) => kind === "number" && tokens[place + 1]?.kind === "number");
  if (hasList && numbers.length > wanted.length) return needed.map((isNeeded) => !isNeeded);
  let next = 0;
  return wanted.map((number, place) => {
    if (!needed[place]) return true;
    const found = numbers.findIndex((own, index) => index >= next && sameNumber(number, own, tolerance));
    if (found >= 0) next = found + 1;
    return found >= 0;
  });
}
