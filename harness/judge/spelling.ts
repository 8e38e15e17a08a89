// When one piece of text is a misspelling of another.
import { distance } from "fastest-levenshtein";

/** A near spelling differs in at most one letter in this many. */
const ONE_IN = 4;
const LONGEST_COMPARED = 300;

/** How many letters must be added, dropped or changed to turn some words into others. */
export function lettersApart(a: readonly string[], b: readonly string[]): number {
  return distance(a.join("").slice(0, LONGEST_COMPARED), b.join("").slice(0, LONGEST_COMPARED));
}

export function isNearSpelling(a: readonly string[], b: readonly string[]): boolean {
  const longer = Math.min(LONGEST_COMPARED, Math.max(a.join("").length, b.join("").length));
  return lettersApart(a, b) * ONE_IN <= longer;
}
