// Turns the assessments of a program's versions into the ledger that its mark is worked out from.
import { groupBy, sum } from "../collections.js";
import type { Assessment } from "../judge/assess.js";
import { casesOf, kindOf } from "../judge/mistakes.js";
import type { Played } from "../judge/played.js";
import type { Ledger, Loss } from "../result/result.js";

/** Stands for whatever an unmade mend loses. */
export const UNMENDED = "";
/** A version that cannot be run. */
export const ALL_LOST: Loss[] = [{ cases: 1, results: { [UNMENDED]: 1 } }];

export function slipsOf({ slips }: Assessment<Played>): Ledger["slips"] {
  return slips.map(({ id, occurrences }) => ({
    mistake: id,
    isLineLeftOut: occurrences.every((occurrence) => kindOf(occurrence) === "missing-line"),
  }));
}

/**
 * What one version loses, with like cases taken together. `mended` is the version with every mend made. A result that it
 * loses too is put down to its mistake, so that waiving that mistake gives the result back in every version.
 */
export function lossesOf(own: Assessment<Played>, mended: Assessment<Played> = own): Loss[] {
  const counting = own.shares.filter(({ counted }) => counted > 0);
  const allWeight = sum(counting.map(({ played }) => played.weight));
  const lostWhenMended = new Map(mended.shares.map(({ played, lost }) => [played.name, lost]));
  const losses = counting
    .filter(({ lost }) => lost.length > 0)
    .map(({ played, counted, lost }): Loss => {
      const owners = new Map(lostWhenMended.get(played.name)?.map(({ result, mistake }) => [result, mistake]));
      const cases = played.weight / allWeight;
      const byMistake = groupBy(lost, ({ result }) => owners.get(result) ?? UNMENDED);
      const results = [...byMistake].map(([mistake, { length }]) => [mistake, (cases * length) / counted]);
      return { cases, results: Object.fromEntries(results) };
    });
  const alike = groupBy(losses, ({ results }) => Object.keys(results).sort().join());
  const joined = [...alike.values()].map((group): Loss => {
    const mistakes = Object.keys(group[0]?.results ?? {});
    const totalOf = (mistake: string): number => sum(group.map(({ results }) => results[mistake] ?? 0));
    return {
      cases: sum(group.map(({ cases }) => cases)),
      results: Object.fromEntries(mistakes.map((mistake) => [mistake, totalOf(mistake)])),
    };
  });
  // A bug that loses no result, such as a read that comes too early, is still a bug.
  const losing = new Set(own.shares.flatMap(({ lost }) => lost.map(({ mistake }) => mistake)));
  const staying = new Set([...mended.bugs, ...mended.questions].map(({ id }) => id));
  const harmless = own.bugs.filter((bug) => !losing.has(bug.id) && casesOf(bug).length > 0);
  return [...joined, ...harmless.map(({ id }) => ({ cases: 0, results: { [staying.has(id) ? id : UNMENDED]: 0 } }))];
}
