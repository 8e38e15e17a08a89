// Cuts a printed line into its numbers, words and symbols.
import { withoutPunctuation } from "../text.js";

export interface Token {
  kind: "number" | "word" | "symbol";
  text: string;
}

/** A dash straight after a number is a minus, and not the sign of the next. */
const TOKEN = /((?<!\d)[-–−]|)\p{Sc}?(\d+(?:\.\d+)*|\.\d+)|([\p{L}\p{M}]+)|(\S)\4*/gu;

/** 2.50 is the number 2.5, written in another way. */
function withoutTrailingZeros(digits: string): string {
  return /^\d*\.\d+$/.test(digits) ? digits.replace(/0{1,20}$/, "").replace(/\.$/, "") : digits;
}

export function tokensOf(text: string): Token[] {
  return Array.from(withoutPunctuation(text.normalize()).matchAll(TOKEN), ([whole, sign, digits, word]): Token => {
    if (digits !== undefined) return { kind: "number", text: (sign ? "-" : "") + withoutTrailingZeros(digits) };
    return { kind: word === undefined ? "symbol" : "word", text: whole };
  });
}
