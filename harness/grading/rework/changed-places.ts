// Shows a student where a person has changed their program. As with any mend, the change itself is not shown.
import type { Patch, Spot } from "../../languages/edits.js";
import type { Files } from "../../mends/patches.js";
import { isPlaceToChange, type Mistake } from "../../result/result.js";
import { lineAt } from "../../words.js";
import type { Prepared } from "../prepare.js";

const MOST_PLACES = 8;

/** Lines that are only added belong after the line above them. */
export function spotOfHunk({ file, start, end }: Patch, files: Files): Spot {
  const text = files.get(file) ?? "";
  const line = Math.max(1, lineAt(text, start) - Number(start === end));
  const code = text.split("\n", line)[line - 1] ?? "";
  return { file, line, column: code.search(/\S|$/) + 1, length: start === end ? 0 : code.trim().length };
}

export function withChangedPlaces(mistake: Mistake, hunks: readonly Patch[], prepared: Prepared): Mistake {
  const { files } = prepared.submission;
  const inOldFiles = hunks.filter(({ file }) => files.has(file)).slice(0, MOST_PLACES);
  const changed = inOldFiles.map((hunk) => ({
    ...prepared.quoteSpot(spotOfHunk(hunk, files)),
    role: "proved" as const,
  }));
  return { ...mistake, places: [...changed, ...mistake.places.filter((place) => !isPlaceToChange(place))] };
}
