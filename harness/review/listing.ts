// One student's line in the desk's list.
import type { MarkedStudent } from "../classroom/marked-student.js";
import { flagKey } from "../classroom/staff/class-rulings.js";
import type { Entry, Marking, MarkingEntry } from "../classroom/staff/facts.js";
import { byTime } from "../classroom/staff/record.js";
import { entriesAbout } from "../classroom/staff/staff-marks.js";
import { isMarking } from "../classroom/staff/topics.js";
import { cellReader } from "../classroom/table.js";
import { digest } from "../digest.js";
import { ofPart } from "../marks/circumstances.js";
import { shownMark } from "../result/class-result.js";
import type { OpenClass } from "./open-class.js";
import type { Held, ListedStudent } from "./views.js";

const SECTION_HEADINGS = ["section", "sections", "recitation"];

export function heldOf({ id, who, when, version: _version, replaces: _replaces, ...fact }: MarkingEntry): Held {
  return { id, who, when, fact: fact as Marking };
}

/** The page knows a student by one id, whichever their marks are under. */
export function heldFor(student: string, entries: readonly MarkingEntry[]): Held[] {
  return entries.map((entry) => heldOf({ ...entry, student } as MarkingEntry));
}

export function markingsAmong(entries: readonly Entry[]): MarkingEntry[] {
  return (entries.filter(isMarking) as MarkingEntry[]).sort(byTime);
}

export function aliasOf(id: string): string {
  return digest(`alias ${id}`).slice(0, 8).toUpperCase();
}

function sectionOf({ student, staff }: MarkedStudent, { plan }: OpenClass): string {
  const [rosterRow] = student.rosterRows;
  const cellIn = plan.roster && cellReader(plan.roster.table);
  const inRoster = (heading: string): string => (cellIn && rosterRow ? cellIn(rosterRow.row, heading) : "");
  const sources = [staff.section, ...SECTION_HEADINGS.map(inRoster), student.handIn?.section, inRoster("group")];
  return sources.find(Boolean) ?? "";
}

function isLeft({ student, staff, work }: MarkedStudent, current: MarkingEntry[], { plan }: OpenClass): boolean {
  const parts = plan.stored.manifest.staff;
  const hasAllMarks = parts.length > 0 && parts.every(({ id }) => ofPart(staff.staff, id) !== undefined);
  const isCalledDone = current.some((entry) => entry.kind === "done" && entry.value && entry.work === work?.digest);
  return student.handIn !== undefined && !hasAllMarks && !isCalledDone;
}

function isAssignment(entry: MarkingEntry): boolean {
  return entry.kind === "mark" && entry.column === "marker";
}

export function listingOf(marked: MarkedStudent, open: OpenClass): ListedStudent {
  const { student, row, staff, work, conflicts } = marked;
  const { record } = open.folder;
  const current = markingsAmong(entriesAbout(student, record).filter((entry) => record.isCurrent(entry)));
  const isSorting = (entry: MarkingEntry): boolean =>
    entry.kind === "resolved" || (entry.kind === "mark" && ["marker", "section"].includes(entry.column));
  const flags = [...new Set([...row.flags, ...(row.resolved ?? [])])];
  return {
    id: student.id,
    name: student.name,
    alias: aliasOf(student.id),
    section: sectionOf(marked, open),
    marker: staff.marker ?? current.find((entry) => entry.value !== null && !isSorting(entry))?.who ?? "",
    isLeft: isLeft(marked, current, open),
    status: row.status,
    total: shownMark(row)?.total,
    flags: flags.map((text) => (conflicts.includes(text) ? { text } : { text, key: flagKey(text, work?.digest) })),
    held: heldFor(
      student.id,
      current.filter((entry) => entry.kind === "resolved" || isAssignment(entry)),
    ),
  };
}
