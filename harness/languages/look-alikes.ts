// The names that a misspelt one may have been meant as.
import { distance } from "fastest-levenshtein";

function lettersApart(a: string, b: string): number {
  return distance(a.toLowerCase(), b.toLowerCase());
}

/** The names that differ from one in letter case, or in a letter or two, the nearest first. */
export function lookAlikes(name: string, known: Iterable<string>): string[] {
  const isShortFor = (short: string, long: string): boolean =>
    short.length > 2 && long.toLowerCase().includes(short.toLowerCase());
  const isAlike = (other: string): boolean =>
    lettersApart(name, other) <= Math.min(2, name.length / 2) || isShortFor(name, other) || isShortFor(other, name);
  const alike = [...new Set(known)].filter((other) => other !== name && isAlike(other));
  return alike.sort((a, b) => lettersApart(name, a) - lettersApart(name, b)).slice(0, 2);
}
