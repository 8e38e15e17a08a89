// How much code a student wrote, and how much a change alters. Brackets and other punctuation count for neither.
import { addOne, sum } from "../collections.js";

const COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//;
const STRING = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'/;
const TOKEN = new RegExp(
  `(${COMMENT.source})|${STRING.source}|\\d+(?:\\.\\d+)?|[\\p{L}_$][\\p{L}\\d_$]*|[-+*/%<>=!&|^?]+`,
  "gu",
);

/** Mends together change at most one token in this many of those that the student wrote. */
export const ONE_IN = 5;

function tokensIn(texts: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const text of texts) for (const [token, comment] of text.matchAll(TOKEN)) if (!comment) addOne(counts, token);
  return counts;
}

/** How many tokens some texts have that some others do not. */
export function tokensBeyond(texts: readonly string[], others: readonly string[]): number {
  const known = tokensIn(others);
  return sum([...tokensIn(texts)].map(([token, times]) => Math.max(0, times - (known.get(token) ?? 0))));
}

/** The tokens that a change brings or takes away, whichever are more. Moving code changes none. */
export function sizeOfChange(before: readonly string[], after: readonly string[]): number {
  return Math.max(tokensBeyond(after, before), tokensBeyond(before, after));
}
