// Small helpers for writing sentences, and for reading them.

import { distance } from "fastest-levenshtein";

export function count(amount: number, noun: string, plural: string = `${noun}s`): string {
  return `${amount} ${amount === 1 ? noun : plural}`;
}

export function listed(items: readonly string[], joiner: "and" | "or" = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${joiner} ${items.at(-1)}`;
}

export function clipped(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).toWellFormed()}…` : text;
}

/** The candidate that is spelled most like `wanted`, whatever the letter case. */
export function nearest(wanted: string, candidates: Iterable<string>): string | undefined {
  const gap = (name: string): number =>
    distance(wanted.toLowerCase(), name.toLowerCase()) / Math.max(wanted.length, name.length);
  return [...candidates].map((name) => ({ name, gap: gap(name) })).sort((a, b) => a.gap - b.gap)[0]?.name;
}

/** An order that is the same on every machine, which `localeCompare` is not. */
export function byCodeUnit(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

export function located(place: { file: string; line: number } | undefined, message: string): string {
  return place ? `${place.file}:${place.line}: ${message}` : message;
}

/** A list that may be long, as its first few items and the number of the rest. */
export function listedBriefly(items: readonly string[], most: number = 5): string {
  return listed(items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items);
}

/** A sentence in pieces. What stands between backticks is a command, which a page shows as code. */
export function piecesOf(sentence: string): { text: string; isCode: boolean }[] {
  return sentence.split(/`([^`]+)`/).map((text, place) => ({ text, isCode: place % 2 === 1 }));
}

/** The words of a text, in lower case. */
export function wordsIn(text: string): string[] {
  // Scripts that use no spaces count a word for every two characters.
  return (
    text
      .toLowerCase()
      .match(
        /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]{1,2}|[\p{L}\p{N}][\p{L}\p{M}\p{N}']*/gu,
      ) ?? []
  );
}

/** The number, from 1, of the line that an offset is on. */
export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}
