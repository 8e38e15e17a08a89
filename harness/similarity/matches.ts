// Which lines of two students' files answer to each other.
import { groupBy } from "../collections.js";
import { RUN_LENGTH } from "./fingerprints.js";
import type { ReadFile } from "./reader.js";

/** Between two lines of a match, this many that hold no token, such as a brace, are part of it too. */
const WIDEST_GAP = 3;
/** A run that is repeated more often than this is tried only at its first places. */
const MOST_PLACES = 20;

export interface Side {
  path: string;
  lines: number[];
}

export interface Match {
  a: Side;
  b: Side;
}

interface Spot {
  file: ReadFile;
  start: number;
  hash: number;
}

interface SharedStretch {
  a: Spot;
  b: Spot;
  length: number;
}

function spotsIn(files: readonly ReadFile[], counts: (hash: number) => boolean): Spot[] {
  return files.flatMap((file) => file.fingerprints.filter(({ hash }) => counts(hash)).map((own) => ({ file, ...own })));
}

/** Fingerprints that follow each other on both sides make one run. */
function runsBetween(ours: readonly Spot[], theirs: readonly Spot[]): SharedStretch[] {
  const places = groupBy(theirs, ({ hash }) => hash);
  const lastOnLine = new Map<string, SharedStretch>();
  const runs: SharedStretch[] = [];
  for (const a of ours) {
    for (const b of places.get(a.hash)?.slice(0, MOST_PLACES) ?? []) {
      const diagonal = `${a.file.path}\n${b.file.path}\n${b.start - a.start}`;
      const last = lastOnLine.get(diagonal);
      if (last && a.start < last.a.start + last.length) last.length = a.start + RUN_LENGTH - last.a.start;
      else {
        runs.push({ a, b, length: RUN_LENGTH });
        lastOnLine.set(diagonal, runs.at(-1) as SharedStretch);
      }
    }
  }
  return runs;
}

function sideOf({ file }: Spot, own: ReadFile["tokens"]): Side {
  const withCode = groupBy(file.tokens, ({ line }) => line);
  const touched = [...groupBy(own, ({ line }) => line)].sort(([a], [b]) => a - b);
  // A match can begin or end a token or two into the next statement.
  const filled = touched.filter(([line, { length }]) => 2 * length >= (withCode.get(line)?.length ?? 0));
  const matched = (filled.length > 0 ? filled : touched).map(([line]) => line);
  const lines = matched.flatMap((line, place) => {
    const next = matched[place + 1] ?? line + 1;
    const gap = Array.from({ length: next - line - 1 }, (_, step) => line + 1 + step);
    return gap.length <= WIDEST_GAP && !gap.some((between) => withCode.has(between)) ? [line, ...gap] : line;
  });
  return { path: file.path, lines };
}

/** The longest come first in choosing, and no token is in two. `counts` says whether a fingerprint is uncommon. */
export function matchesBetween(
  a: readonly ReadFile[],
  b: readonly ReadFile[],
  counts: (hash: number) => boolean,
): Match[] {
  const taken = new Set<object>();
  const chosen: { run: SharedStretch; match: Match }[] = [];
  for (const run of runsBetween(spotsIn(a, counts), spotsIn(b, counts)).sort((x, y) => y.length - x.length)) {
    const [ours = [], theirs = []] = [run.a, run.b].map(({ file, start }) =>
      file.tokens.slice(start, start + run.length),
    );
    const free = [...ours.keys()].filter((place) => ![ours, theirs].some((tokens) => taken.has(tokens[place] ?? {})));
    if (free.length < RUN_LENGTH / 2) continue;
    const [inA = [], inB = []] = [ours, theirs].map((tokens) => free.flatMap((place) => tokens[place] ?? []));
    for (const token of [...inA, ...inB]) taken.add(token);
    chosen.push({ run, match: { a: sideOf(run.a, inA), b: sideOf(run.b, inB) } });
  }
  const firstLine = ({ match }: (typeof chosen)[number]): number => match.a.lines[0] ?? 0;
  chosen.sort((x, y) => a.indexOf(x.run.a.file) - a.indexOf(y.run.a.file) || firstLine(x) - firstLine(y));
  return chosen.map(({ match }) => match);
}
