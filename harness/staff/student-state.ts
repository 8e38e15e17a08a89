// How a student's work and the parts of their mark stand. Every entry is made against this, and is in doubt once it changes.
import type { Manifest } from "../assignment/manifest-schema.js";
import { digest } from "../digest.js";
import { automaticParts, markOf } from "../marks/mark.js";
import { standingScore } from "../marks/part-adjustments.js";
import { type StoredResult, workOf } from "../results-folder/store.js";
import type { Against } from "./facts.js";
import type { Column } from "./sheets/columns.js";
import type { OwnRulings } from "./student-rulings.js";

export interface StudentState {
  /** A digest of the work. Absent when there is none. */
  work?: string;
  parts: Against[];
}

/** The parts of the mark, and the deductions, each with its points. */
export function pointsOfParts(manifest: Manifest): Against[] {
  const others = [...manifest.staff, ...manifest.deductions].map(({ id, points }) => ({ part: id, points }));
  return [...[...automaticParts(manifest)].map(([part, points]) => ({ part, points })), ...others];
}

/** The wording of the items, and their order, make no difference to a mark. */
function rubricDigest({ staff }: Manifest, part: string): string | undefined {
  const items = staff.find(({ id }) => id === part)?.rubric?.map(({ id, points }) => `${id} ${points}`);
  return items && digest(items.sort().join()).slice(0, 6);
}

export function stateOf(
  graded: StoredResult | undefined,
  manifest: Manifest,
  { prices, sameWords }: OwnRulings,
): StudentState {
  const mark = graded && markOf(graded.result, manifest, { prices, sameWords });
  const automatic = automaticParts(manifest);
  const inFull = (own: Against): Against =>
    automatic.has(own.part)
      ? { ...own, automatic: (mark && standingScore(mark, own.part)) ?? null }
      : { ...own, rubric: rubricDigest(manifest, own.part) };
  return { work: graded && workOf(graded), parts: pointsOfParts(manifest).map(inFull) };
}

/** What a value in a column is made against. Only an override depends on the automatic score, and an item on the rubric. */
export function againstIn({ parts }: StudentState, column: Column | undefined): Against | undefined {
  const own = parts.find(({ part }) => part === column?.part || column?.formerParts?.includes(part));
  const needsAll = column?.isOverride || column?.item !== undefined;
  return own && (needsAll ? own : { part: own.part, points: own.points });
}

/** What some points of a comment's, or of a price's, are made against. */
export function againstPart(manifest: Manifest, id: string | undefined): Against | undefined {
  return pointsOfParts(manifest).find(({ part }) => part === id);
}
