// The one way to read the numbers in what a program prints or returns.

/** A dash is a sign only where it starts a word, and may have a currency's symbol after it. */
const SIGN = /(?<![\p{L}\p{N})-])[-–−]\p{Sc}?/u;
/** A date or a version, such as 3.5.2027, is one number. */
const DIGITS = /(?:\d+(?:\.\d+)*|(?<![\p{L}\d.])\.\d+)(?:e[-+]\d+)?/u;

export const NUMBER: RegExp = new RegExp(`(?:${SIGN.source})?${DIGITS.source}`, "gu");

/** A match of `NUMBER` with a plain sign and no currency, so that `Number` reads it. */
export function plainNumber(written: string): string {
  return written.replace(/^[–−]/, "-").replace(/\p{Sc}/gu, "");
}

export function numbersIn(text: string): string[] {
  return (text.match(NUMBER) ?? []).map(plainNumber);
}
