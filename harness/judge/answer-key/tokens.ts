// Cuts a line into its numbers, words and symbols. The punctuation of sentences is left out.
import { NUMBER, plainNumber } from "../../numbers.js";
import { isPicture } from "../text.js";

export interface Token {
  /** A picture is a whole line with no letter or digit in it, so its spaces are part of it. */
  kind: "number" | "word" | "picture";
  /** A word is in small letters, and 2.50 is 2.5. */
  text: string;
  start: number;
  end: number;
}

const WORD = /[\p{L}\p{M}]+/u;
const SYMBOLS = /(?<symbol>[^\s.,;:!?…¡¿"'`´/。、，；：！？（）()[\]\p{Pd}\p{Pi}\p{Pf}\p{Cf}])\k<symbol>*|-{3,}/u;
const TOKEN = new RegExp(`(\\p{Sc}?${NUMBER.source})|${WORD.source}|${SYMBOLS.source}`, "gu");

function withoutTrailingZeros(digits: string): string {
  return /^-?\d*\.\d+$/.test(digits) ? digits.replace(/0{1,20}$/, "").replace(/\.$/, "") : digits;
}

export function tokensOf(line: string): Token[] {
  if (isPicture(line)) return [{ kind: "picture", text: line.trimEnd(), start: 0, end: line.trimEnd().length }];
  return Array.from(line.matchAll(TOKEN), ({ 0: whole, 1: number, index }): Token => {
    const place = { start: index, end: index + whole.length };
    if (number === undefined) return { kind: "word", text: whole.normalize().toLowerCase(), ...place };
    return { kind: "number", text: withoutTrailingZeros(plainNumber(number)), ...place };
  });
}

/** The numbers and words of some text, as one string that is the same however they are spaced. */
export function bareText(text: string): string {
  return tokensOf(text)
    .map((token) => token.text)
    .join(" ");
}
