// One student's staff marks, as the record has them now.

import { groupBy } from "../../collections.js";
import { listed } from "../../words.js";
import type { Student } from "../students.js";
import { BadCell, type Column, type StaffEntry } from "./marks-columns.js";
import type { Entry, StaffRecord } from "./record.js";

/** A student's marks may be under two ids: that of their hand-in, and that of their row in the roster. */
export function currentMarks({ id, otherIds }: Student, record: StaffRecord): Entry<"mark">[] {
  return [id, ...otherIds].flatMap((student) => record.currentMarks(student));
}

/** The different values that some entries give. More than one is a conflict. */
export function valuesOf(entries: readonly Entry<"mark">[]): string[] {
  return [...new Set(entries.flatMap(({ value }) => value ?? []))];
}

export function originOf({ value, from, who }: Entry<"mark">): string {
  return `"${value}" (${from ? `${from}, ` : ""}given by ${who})`;
}

/** Why a stored value can no longer be used. The assignment may have changed since it was entered. */
function misfit(value: string, column: Column | undefined): string | undefined {
  try {
    column?.read(value, {});
    return column ? undefined : "the assignment has no such column now";
  } catch (error) {
    if (error instanceof BadCell) return `it must now be ${error.message}`;
    throw error;
  }
}

/** `work` is a digest of the student's work as it now is. */
export function staffMarksOf(
  student: Student,
  work: string | undefined,
  record: StaffRecord,
  columns: readonly Column[],
): { entry: StaffEntry; flags: string[] } {
  const entry: StaffEntry = {};
  const flags: string[] = [];
  const waitingFor: string[] = [];
  const outdated: string[] = [];
  const standing = currentMarks(student, record).filter(({ value }) => value !== null);
  for (const [heading, marks] of groupBy(standing, ({ column }) => column)) {
    const [value = "", rival] = valuesOf(marks);
    const column = columns.find((candidate) => candidate.heading === heading);
    const trouble = misfit(value, column);
    if (rival !== undefined) {
      flags.push(`"${heading}" is both ${listed(marks.map(originOf))}. Enter the right one in a marks sheet.`);
      waitingFor.push(`one value for ${heading}`);
    } else if (trouble) {
      flags.push(`The "${heading}" of "${value}" is kept but not counted, since ${trouble}.`);
      if (column) waitingFor.push(`a new value for ${heading}`);
    } else {
      column?.apply(value, entry);
      if (column?.judgesWork && marks.every((mark) => mark.work !== undefined && mark.work !== work))
        outdated.push(`"${heading}"`);
    }
  }
  if (outdated.length > 0)
    flags.push(`The work has been replaced since staff entered ${listed(outdated)}. Check that it should still count.`);
  return { entry: { ...entry, waitingFor }, flags };
}
