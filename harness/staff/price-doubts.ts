// The class's prices that one student's mark rests on, and those that a regrade has left behind.
import { ofPart } from "../marks/circumstances.js";
import { costIn } from "../marks/ruled-score.js";
import type { StoredClass, StoredResult } from "../results-folder/store.js";
import type { Rulings } from "./class-rulings.js";
import { type Counted, type Doubt, doubtAbout } from "./doubts.js";
import type { Entry } from "./facts.js";
import type { OwnRulings } from "./student-rulings.js";
import { againstPart } from "./student-state.js";

/** A price of 0 means the same whatever the problem is worth. `overridden` are the problems that staff marked by hand. */
export function countedPrices(
  { priced }: OwnRulings,
  overridden: readonly string[],
  { manifest }: StoredClass,
): Counted[] {
  return priced.flatMap((entries) => {
    const [{ problem, title, value }] = entries as [Entry<"price">];
    if (overridden.includes(problem)) return [];
    const isAmount = value?.cost !== 0;
    const label = `the ${isAmount ? "price" : "waiver"} of "${title}"`;
    return { entries, label, now: againstPart(manifest, problem), isAmount };
  });
}

/** The prices of mistakes that an earlier grading found in this very work, and that are not found now. */
export function pricesOfOldMistakes(
  graded: StoredResult,
  rulings: Rulings,
  overridden: readonly string[],
  { renamed }: StoredClass,
): Doubt[] {
  const former = (graded.formerMistakes ?? []).map(({ problem, mistake }) => ({
    problem: ofPart(renamed, problem) ?? problem,
    mistake,
  }));
  const isOfOldMistake = ({ problem: id, mistake }: Entry<"price">): boolean => {
    if (overridden.includes(id) || !former.some((own) => own.problem === id && own.mistake === mistake)) return false;
    const problem = graded.result.problems.find((own) => own.id === id);
    return !problem || (problem.mistakes.length > 0 && costIn(problem, mistake) === undefined);
  };
  const old = rulings.prices.flatMap((versions) => versions.slice(0, 1)).filter(isOfOldMistake);
  return old.map(({ problem, title, value }) => {
    const what = value?.cost === 0 ? "waived" : `priced at ${value?.cost}`;
    const text = `"${title}" in ${problem} was ${what} (${value?.reason}). That no longer counts, since the mistakes are now told apart in another way. Give the price again under Mistakes at the marking desk, before you confirm this.`;
    return doubtAbout(text, undefined);
  });
}
