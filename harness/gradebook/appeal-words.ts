// What each of a student's undecided appeals asks for, in a sentence or two.
import type { Store } from "../results-folder/store.js";
import { reworkKey } from "../staff/patches.js";
import { count } from "../words.js";
import type { MarkedStudent } from "./marked-student.js";

export function openAppealsOf({ graded, mended, row }: MarkedStudent, store: Store): string[] {
  if (!graded || !mended) return [];
  const open = mended.appeals.filter(({ decision, isOutdated }) => !decision && !isOutdated);
  return open.map(({ reworks }) => {
    const sentences = reworks.map((rework) => {
      const reworked = store.readRework(reworkKey(graded, rework));
      const now = row.result?.problems.find(({ id }) => id === rework.problem)?.score ?? 0;
      if (!reworked) return `It changes ${rework.problem}.`;
      if (!reworked.problem) return `It is a rewrite of ${rework.problem}.`;
      const effect =
        reworked.problem.score > now ? `would raise it from ${now} to ${reworked.problem.score}` : "would not raise it";
      return `It changes ${count(reworked.size, "token")} of ${rework.problem}, and ${effect}.`;
    });
    return sentences.join(" ") || "It changes no program that lost points.";
  });
}
