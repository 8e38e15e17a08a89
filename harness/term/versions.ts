// Joins the versions of one assignment, such as the papers of an exam, into one column.

import { hundredths } from "../marks/points.js";
import type { Entry, MarkedAssignment } from "./marked-assignment.js";
import type { Person } from "./people.js";

export const SAT_TWO = "sat two versions";

function hasSat({ status }: Entry): boolean {
  return status !== "not handed in" && status !== "excused";
}

/** The entry that counts. Of two that were sat it is the higher, and is marked so that staff decide. */
function entryAmong(entries: readonly Entry[]): Entry | undefined {
  const [best, another] = entries.filter(hasSat).sort((a, b) => (b.total ?? 0) - (a.total ?? 0));
  if (best) return another ? { ...best, status: SAT_TWO } : best;
  return entries.find(({ status }) => status === "excused") ?? entries[0];
}

export function pointsOfVersions(versions: readonly MarkedAssignment[]): number {
  return Math.max(...versions.map(({ outOf }) => outOf));
}

/** `person` has entries by the places of `assignments`. The one that it gives has them by the places of `columns`. */
export function inColumns(
  person: Person,
  assignments: readonly MarkedAssignment[],
  columns: readonly (readonly MarkedAssignment[])[],
): Person {
  const entries = new Map<number, Entry>();
  for (const [column, versions] of columns.entries()) {
    const scaled = versions.flatMap((version) => {
      const entry = person.entries.get(assignments.indexOf(version));
      const scale = version.outOf > 0 ? pointsOfVersions(versions) / version.outOf : 1;
      return entry ? { ...entry, total: entry.total && hundredths(entry.total * scale) / 100 } : [];
    });
    const entry = entryAmong(scaled);
    if (entry) entries.set(column, entry);
  }
  return { entries, guessed: person.guessed };
}
