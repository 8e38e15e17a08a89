// Where each case earns its own points, the changed program is marked as it is, and the change is then charged as mends are.
import type { Patch } from "../../languages/edits.js";
import { priceOfChange } from "../../marks/by-mistake.js";
import { hundredths } from "../../marks/points.js";
import { changesAmong } from "../../mends/hunks.js";
import { patched, placeBefore } from "../../mends/patches.js";
import type { Mistake, ProblemResult } from "../../result/result.js";
import type { Rework } from "../../result/rework.js";
import type { Subject } from "../program-version.js";
import type { Changed } from "./by-proof.js";
import { withChangedPlaces } from "./changed-places.js";

function altersCode(hunk: Patch, { assignment, prepared }: Subject): boolean {
  const { files } = prepared.submission;
  const bareIn = (some: ReadonlyMap<string, string>): string =>
    assignment.starter.conventions.bareCode(some.get(hunk.file) ?? "");
  return bareIn(files) !== bareIn(patched(files, [hunk]));
}

/** `changed` is the result of the program with the hunks in it. */
export function changedByCase(
  rework: Rework,
  earlier: ProblemResult,
  changed: ProblemResult,
  subject: Subject,
): Changed {
  const { assignment, problem, prepared } = subject;
  const { files } = prepared.submission;
  const hunks = rework.hunks.filter((hunk) => altersCode(hunk, subject));
  const mistakes = rework.mistakes ?? Math.max(1, changesAmong(hunks, files));
  const won = (changed.score - earlier.score) / problem.points;
  const { share, reason } = priceOfChange(won, mistakes, assignment.manifest.costs);
  const gone = earlier.mistakes.find(({ id }) => !changed.mistakes.some((other) => other.id === id));
  const mended = gone ?? earlier.mistakes[0];
  if (!mended || problem.allOrNothing || !(share < won)) return { found: earlier, cases: changed.cases, mistakes };

  const asHandedIn = (mistake: Mistake): Mistake => ({
    ...mistake,
    places: mistake.places.map((place) => ({ ...place, line: placeBefore(place, files, rework.hunks).line })),
  });
  const cost = hundredths(share * problem.points) / 100;
  const own = { ...mended, id: gone?.id ?? `${mended.id}-mended`, cost, costReason: reason };
  const all = [withChangedPlaces(own, hunks, prepared), ...changed.mistakes.map(asHandedIn)];
  return { found: { mistakes: all, failure: earlier.failure }, cases: changed.cases, mistakes };
}
