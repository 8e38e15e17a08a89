// A page with an unfair die of its own goes wrong in many ways. They are all one mistake.
import { isSlip } from "../../result/result.js";
import { byCodeUnit } from "../../words.js";
import { DICE_WATCH, type PageAlignment } from "./align-page.js";
import { type Difference, KIND_OF } from "./difference.js";
import type { Golden } from "./golden-facts.js";

/** The faces for which a page both draws and uses another, each with a place where it does. */
function misreadFaces(pages: readonly PageAlignment[]): Map<string, Difference> {
  const misread = new Map<string, Difference>();
  for (const { spells, dice } of pages) {
    const together = spells.filter(({ first, isStale }) => first === spells[0]?.first && !isStale);
    const used = together.find(({ carriesState }) => carriesState);
    if (!used || used.watch === DICE_WATCH || !together.some(({ showsRoll }) => showsRoll)) continue;
    const [face, another] = dice[used.first] ?? [];
    if (face && !another) misread.set(face, used.difference);
  }
  return misread;
}

/** Gives the die's labels to every bug that comes after a face which it misreads. */
export function relabelWrongDie(
  pages: readonly PageAlignment[],
  found: readonly { difference: Difference; golden: Golden }[],
): void {
  const misread = misreadFaces(pages);
  const [labels] = [...misread.values()].map((cause) => cause.labels).sort(([a], [b]) => byCodeUnit(a, b));
  if (!labels) return;
  for (const { difference, golden } of found) {
    const rolled = golden.keyLines.filter(({ index }) => index <= difference.expectedAt).flatMap(({ dice }) => dice);
    const follows = !isSlip(KIND_OF[difference.way]) && rolled.some((face) => misread.has(face));
    if (follows && difference.labels[0] !== labels[0]) Object.assign(difference, { labels, follows });
  }
}
