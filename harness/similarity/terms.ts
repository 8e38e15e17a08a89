// The results folders that are compared: this class's, and those of earlier terms.
import type { Assignment } from "../assignment/assignment.js";
import { type Plan, planFor } from "../class-run/plan.js";
import { UsageError } from "../errors.js";
import { truePath } from "../files/paths.js";
import { ResultsFolder } from "../results-folder/results-folder.js";
import type { Store } from "../results-folder/store.js";
import { assignmentOf } from "../results-folder/stored-assignment.js";
import { settingsOf } from "../staff/settings.js";

export interface Term {
  store: Store;
  plan: Plan;
  assignment: Assignment;
  /** Absent for this class. */
  from?: string;
}

async function openTerm(out: string, named?: string): Promise<Term> {
  const { folder, stored } = ResultsFolder.forReading(out);
  const { store } = folder;
  const { index, of } = stored.shard;
  if (of > 1) throw new UsageError(`${out} is only shard ${index}/${of} of a class. Join the shards with merge first.`);
  const hasWholeSources = stored.students.some(({ id }) => store.readResult(id, stored)?.otherFiles);
  if (!hasWholeSources && stored.students.length > 0)
    throw new UsageError(
      `${out} does not hold the students' whole sources, which an earlier dicegrade did not keep. Grade again into that folder, and then compare it.`,
    );
  const plan = planFor(folder, stored, await settingsOf(folder, stored.manifest, {}));
  return { store, plan, assignment: await assignmentOf(store, stored, named) };
}

export async function openTerms(out: string, also: readonly string[], named?: string): Promise<[Term, ...Term[]]> {
  const terms: [Term, ...Term[]] = [await openTerm(out, named)];
  for (const from of also) {
    if (terms.some(({ store }) => truePath(store.out) === truePath(from)))
      throw new UsageError(`${from} is given twice. Give --also only the results of other terms, each once.`);
    const term = await openTerm(from);
    const [ours, theirs] = [terms[0], term].map(({ assignment }) => assignment.manifest.language);
    if (ours !== theirs) throw new UsageError(`${from} is in ${theirs}, and ${out} is in ${ours}. Leave it out.`);
    terms.push({ ...term, from });
  }
  return terms;
}
