// Whose work is alike. It is evidence for a person, and no mark or student's page is ever made from it.
import { groupByLabels } from "../collections.js";

export interface Author {
  id: string;
  name: string;
  /** The results folder, for a student of an earlier term. */
  from?: string;
}

/** Something rare that two students share, besides their code. */
export type Shared = {
  /** How many others have it too. */
  others: number;
} & (
  | { kind: "saved-game" | "file"; path: string }
  | { kind: "comment"; text: string }
  | { kind: "spelling"; word: string; usual: string }
  | { kind: "mistake"; problem: string; message: string }
);

export interface Pair {
  /** What staff's notes are kept under. */
  key: string;
  /** A digest of both students' work. A dismissal holds only while this stays the same. */
  work: string;
  /** Always of this class. */
  a: Author;
  b: Author;
  /** From 0 to 1. */
  score: number;
  /** Set when the score is that of one problem, which is more alike than the whole work. */
  problem?: string;
  shared: Shared[];
}

export interface Similarity {
  /** The most alike first. */
  pairs: Pair[];
  /** How many pairs were compared. */
  compared: number;
  /** Each student's score with whoever is most like them, the lowest first. */
  nearest: number[];
  /** What was left out, or could not be compared. */
  notes: string[];
}

/** A pair that is listed only for what else it shares has less than this. */
export const LEAST_LISTED = 0.45;

/** Three or more students who are linked by pairs, the largest first. */
export function clustersOf(pairs: readonly Pair[]): { authors: Author[]; pairs: Pair[] }[] {
  const labelOf = ({ id, from = "" }: Author): string => `${from}\n${id}`;
  const close = pairs.filter(({ score }) => score >= LEAST_LISTED);
  const clusters = groupByLabels(close, ({ a, b }) => [labelOf(a), labelOf(b)]).map((own) => {
    const authors = new Map(own.flatMap(({ a, b }) => [a, b]).map((author) => [labelOf(author), author]));
    return { authors: [...authors.values()], pairs: own };
  });
  return clusters.filter(({ authors }) => authors.length > 2).sort((a, b) => b.authors.length - a.authors.length);
}
