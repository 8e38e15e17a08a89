// One student's staff marks, as the record has them now.

import type { Manifest } from "../../assignment/manifest-schema.js";
import { groupBy } from "../../collections.js";
import { ofPart } from "../../marks/circumstances.js";
import { rubricScore } from "../../marks/rubric.js";
import { listed } from "../../words.js";
import type { Student } from "../students.js";
import type { Entry, Fact } from "./facts.js";
import { BadCell, type Column, type StaffEntry } from "./marks-columns.js";
import type { StaffRecord } from "./record.js";

export interface StaffMarks {
  entry: StaffEntry;
  conflicts: string[];
  flags: string[];
  /** The headings of the marks that were given for earlier work. */
  outdated: string[];
}

/** A student's marks may be under two ids: that of their hand-in, and that of their row in the roster. */
export function entriesAbout({ id, otherIds }: Student, record: StaffRecord): Entry[] {
  return [id, ...otherIds].flatMap((student) => record.about(student));
}

export function currentAbout<Kind extends Fact["kind"]>(
  student: Student,
  kind: Kind,
  record: StaffRecord,
): Entry<Kind>[] {
  return entriesAbout(student, record).filter(
    (entry): entry is Entry<Kind> => entry.kind === kind && record.isCurrent(entry),
  );
}

export function currentMarks(student: Student, record: StaffRecord): Entry<"mark">[] {
  return currentAbout(student, "mark", record);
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

/** A mark that was typed in outranks the rubric's. */
function applyRubrics(entry: StaffEntry, { staff }: Manifest): void {
  for (const part of staff) {
    const ticked = ofPart(entry.ticked, part.id);
    if (!ticked) continue;
    const isTyped = ofPart(entry.staff, part.id) !== undefined;
    if (isTyped) delete entry.ticked?.[part.id];
    else entry.staff = { ...entry.staff, [part.id]: rubricScore(part, ticked) };
  }
}

/** `work` is a digest of the student's work as it now is. */
export function staffMarksOf(
  given: readonly Entry<"mark">[],
  work: string | undefined,
  manifest: Manifest,
  columns: readonly Column[],
): StaffMarks {
  const found: StaffMarks = { entry: {}, conflicts: [], flags: [], outdated: [] };
  const waitingFor: string[] = [];
  const standing = given.filter(({ value }) => value !== null);
  for (const [heading, marks] of groupBy(standing, ({ column }) => column)) {
    const [value = "", rival] = valuesOf(marks);
    const column = columns.find((candidate) => candidate.heading === heading);
    const trouble = misfit(value, column);
    if (rival !== undefined) {
      const fix = "Choose one with `dicegrade review`, or enter the right one in a marks sheet.";
      found.conflicts.push(`"${heading}" is both ${listed(marks.map(originOf))}. ${fix}`);
      if (!column?.isRare) waitingFor.push(`one value for ${heading}`);
    } else if (trouble) {
      found.flags.push(`The "${heading}" of "${value}" is kept but not counted, since ${trouble}.`);
      if (column) waitingFor.push(`a new value for ${heading}`);
    } else {
      column?.apply(value, found.entry, marks.find(({ reason }) => reason)?.reason);
      if (column?.judgesWork && marks.every((mark) => mark.work !== undefined && mark.work !== work))
        found.outdated.push(heading);
    }
  }
  applyRubrics(found.entry, manifest);
  found.entry.waitingFor = waitingFor;
  return found;
}
