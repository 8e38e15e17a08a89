// Tells whether the rule of the case that shows a mistake is the rule that the mistake breaks.

import type { FoundMistake } from "../judge/mistakes/grouping.js";
import { casesOf } from "../marks/charges.js";
import { isPlaceToChange, type Mistake } from "../result/result.js";
import { isSameLine } from "../transcript/events.js";
import type { PlayedCase } from "./problem-runs.js";

type Found = FoundMistake<PlayedCase>;

/** A bug is taken to be about its example's rule when it fails no more rules than either of these. */
const FEW_RULES = 3;
const NARROW = 1 / 7;

function rulesOf(cases: readonly PlayedCase[]): Set<string> {
  return new Set(cases.flatMap(({ secret, testCase }) => (secret ? [] : (testCase.hint ?? []))));
}

/** A slip, a crash, or a bug that most cases run into shows in whichever comes first, whatever that one's rule is. */
function breaksItsRule({ minor, kind }: Found, failedCases: PlayedCase[], played: readonly PlayedCase[]): boolean {
  if (minor || !["wrong-value", "wrong-step", "dice"].includes(kind)) return false;
  const [failed, all] = [rulesOf(failedCases).size, rulesOf(played).size];
  // Among a handful of rules, a bug that fails most of them is about none.
  return failed <= Math.max(FEW_RULES, all * NARROW) && (failed <= all / 2 || all === 1);
}

/** Takes the hint from each mistake that may not be about it. `found` holds each mistake as it was found in `played`. */
export function withBrokenRulesOnly(
  mistakes: readonly Mistake[],
  found: readonly (Found | undefined)[],
  played: readonly PlayedCase[],
): Mistake[] {
  // One wrong line can show as several mistakes, and one of those may look narrow by itself.
  const haveOneCause = ({ places: [a] }: Mistake, { places: [b] }: Mistake): boolean =>
    a !== undefined && b !== undefined && isPlaceToChange(a) && isPlaceToChange(b) && isSameLine(a, b);
  return mistakes.map((mistake, place) => {
    const own = found[place];
    const related = found.filter(
      (_other, index) => index === place || haveOneCause(mistake, mistakes[index] as Mistake),
    );
    const failedCases = related.flatMap((other) => (other ? casesOf(other) : []));
    return own && breaksItsRule(own, failedCases, played) ? mistake : { ...mistake, hint: undefined };
  });
}
