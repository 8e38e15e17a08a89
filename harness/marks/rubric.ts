// What a staff part earns from the items of its rubric.
import type { StaffPart } from "../assignment/manifest-schema.js";
import { sumOf } from "./points.js";

export type RubricItem = NonNullable<StaffPart["rubric"]>[number];

/** A rubric of nothing but deductions counts down from full marks. */
export function rubricStart({ points, rubric = [] }: StaffPart): number {
  const onlyDeducts = rubric.some((item) => item.points < 0) && rubric.every((item) => item.points <= 0);
  return onlyDeducts ? points : 0;
}

export function rubricScore(part: StaffPart, ticked: readonly RubricItem[]): number {
  const earned = sumOf([rubricStart(part), ...ticked.map(({ points }) => points)]);
  return Math.max(0, Math.min(part.points, earned));
}
