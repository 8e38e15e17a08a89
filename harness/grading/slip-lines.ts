// Finds the line to change for a slip, where that is not plain from the line that printed it. It never touches a mark.
import type { FoundMistake } from "../judge/mistakes.js";
import type { Guess } from "../mends/guess.js";
import { Search } from "../mends/search.js";
import { WORK } from "../mends/trials.js";
import { exampleOf } from "./examples.js";
import type { PlayedCase } from "./problem-runs.js";
import { asHandedIn, type Subject, type Version } from "./program-version.js";
import { SearchTools } from "./search-tools.js";

/** A student mends the first few slips, and then checks again. */
const MOST_SLIPS = 3;

/** Each line that a change is proved for, by its slip's id. */
export async function slipLines(version: Version, subject: Subject): Promise<Map<string, Guess>> {
  const lines = new Map<string, Guess>();
  const { runs, assessment } = version.ran ?? {};
  const isVisible = ({ occurrences }: FoundMistake<PlayedCase>): boolean =>
    occurrences.some(({ played }) => !played.secret);
  const slips = assessment?.slips.filter(isVisible).slice(0, MOST_SLIPS) ?? [];
  if (!runs || slips.length === 0) return lines;
  const own = new SearchTools(version, runs, subject, { work: 0, isOverdue: () => false });
  const tools = await own.open();
  if (!tools) return lines;
  const labels = runs.played.flatMap(({ comparison }) =>
    comparison.differences.map((difference) => difference.labels[0]),
  );
  for (const slip of slips) {
    own.trials.left = WORK.slip;
    const others = new Set(labels);
    for (const { difference } of slip.occurrences) others.delete(difference.labels[0]);
    const { played } = exampleOf(slip.occurrences, subject.cases);
    const goal = await own.goalFor(played, (difference) => !others.has(difference.labels[0]));
    const search = goal && (await Search.open(goal, tools));
    for await (const { edit, does } of search?.run(() => true) ?? []) {
      if (does !== "completes") continue;
      lines.set(slip.id, { at: asHandedIn(edit.at, version, subject), pitfall: edit.pitfall });
      break;
    }
  }
  return lines;
}
