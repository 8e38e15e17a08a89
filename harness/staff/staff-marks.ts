// One student's staff marks, as the record has them now.

import type { Manifest, StaffPart } from "../assignment/manifest-schema.js";
import { groupBy } from "../collections.js";
import type { Student } from "../gradebook/students.js";
import { ofPart } from "../marks/circumstances.js";
import { rubricScore } from "../marks/rubric.js";
import { listed } from "../words.js";
import { type Counted, type Doubt, doubtAbout } from "./doubts.js";
import { authorOf, type Entry, type Fact } from "./facts.js";
import type { StaffRecord } from "./record.js";
import { BadCell, type Column, itemHeading, type StaffEntry } from "./sheets/columns.js";
import { againstIn, type StudentState } from "./student-state.js";

export interface StaffMarks {
  entry: StaffEntry;
  conflicts: string[];
  flags: string[];
  counted: Counted[];
  /** The values whose columns have gone. */
  doubts: Doubt[];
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

export function originOf(mark: Entry<"mark">): string {
  return `"${mark.value}" (${mark.from ?? `given by ${authorOf(mark).who}`})`;
}

/** Why a stored value can no longer be used. The assignment may have changed since it was entered. */
function misfit(value: string, column: Column): string | undefined {
  try {
    column.read(value, {});
    return undefined;
  } catch (error) {
    if (error instanceof BadCell) return `it must now be ${error.message}`;
    throw error;
  }
}

function sourceOf(mark: Entry<"mark">): string {
  return mark.from ?? authorOf(mark).who;
}

/**
 * A rubric gives a mark once an item applies, or all are answered. A mark that was typed in outranks it. Gives a flag where
 * that sets aside what somebody else entered.
 */
function applyRubric(part: StaffPart, entry: StaffEntry, marks: readonly Entry<"mark">[]): string[] {
  const ticked = ofPart(entry.ticked, part.id);
  if (!ticked) return [];
  const headings = (part.rubric ?? []).map((item) => itemHeading(part.id, item));
  const answers = marks.filter(({ column }) => headings.includes(column));
  const isUsed = ticked.length > 0 || new Set(answers.map(({ column }) => column)).size === headings.length;
  const [typed, score] = [ofPart(entry.staff, part.id), rubricScore(part, ticked)];
  if (isUsed && typed === undefined) {
    entry.staff = { ...entry.staff, [part.id]: score };
    return [];
  }
  delete entry.ticked?.[part.id];
  const typists = marks.filter(({ column }) => column === part.id).map(sourceOf);
  const other = answers.map(sourceOf).find((source) => !typists.includes(source));
  if (!isUsed || typed === score || other === undefined) return [];
  return [
    `"${part.id}" is ${typed}, as typed in. The items of its rubric (${other}) add up to ${score}, and do not count.`,
  ];
}

function countedIn(column: Column, entries: Entry<"mark">[], state: StudentState): Counted {
  const { heading, judgesWork, item } = column;
  // A rubric's items are spoken of together.
  const label = item ? `the rubric of "${column.part}"` : `"${heading}"`;
  return { entries, label, now: againstIn(state, column), judgesWork, isAmount: judgesWork };
}

export function staffMarksOf(
  given: readonly Entry<"mark">[],
  state: StudentState,
  manifest: Manifest,
  columns: readonly Column[],
): StaffMarks {
  const found: StaffMarks = { entry: {}, conflicts: [], flags: [], counted: [], doubts: [] };
  const waitingFor: string[] = [];
  const standing = given.filter(({ value }) => value !== null);
  for (const [heading, marks] of groupBy(standing, ({ column }) => column)) {
    const [value = "", conflicting] = valuesOf(marks);
    const column = columns.find((candidate) => candidate.heading === heading);
    const trouble = column && misfit(value, column);
    if (!column) {
      const text = `The "${heading}" of "${value}" is kept but not counted, since the assignment has no such column now.`;
      found.doubts.push(doubtAbout(text, undefined));
    } else if (conflicting !== undefined) {
      const fix = "Choose one with `dicegrade review`, or enter the right one in a marks sheet.";
      found.conflicts.push(`"${heading}" is both ${listed(marks.map(originOf))}. ${fix}`);
      if (!column.isRare) waitingFor.push(`one value for ${heading}`);
    } else if (trouble) {
      found.flags.push(`The "${heading}" of "${value}" is kept but not counted, since ${trouble}.`);
      waitingFor.push(`a new value for ${heading}`);
    } else {
      column.apply(value, found.entry, marks.find(({ reason }) => reason)?.reason);
      found.counted.push(countedIn(column, marks, state));
    }
  }
  for (const part of manifest.staff) found.flags.push(...applyRubric(part, found.entry, standing));
  found.entry.waitingFor = waitingFor;
  return found;
}
