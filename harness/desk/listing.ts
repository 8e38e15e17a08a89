// One student's line in the desk's list.

import { digest } from "../digest.js";
import type { MarkedStudent } from "../gradebook/marked-student.js";
import { ofPart } from "../marks/circumstances.js";
import { shownMark } from "../result/class-result.js";
import { cellReader } from "../spreadsheets/table.js";
import { flagKey } from "../staff/class-rulings.js";
import { authorOf, type Entry, factOf, type MarkingEntry } from "../staff/facts.js";
import type { Appeal } from "../staff/patches.js";
import { byTime } from "../staff/record.js";
import { entriesAbout } from "../staff/staff-marks.js";
import { isMarking } from "../staff/topics.js";
import type { OpenClass } from "./open-class.js";
import type { Held, ListedStudent } from "./views.js";

const SECTION_HEADINGS = ["section", "sections", "recitation"];

export function heldOf(entry: MarkingEntry): Held {
  const { id, who, when, first } = entry;
  return { id, ...authorOf(entry), fact: factOf(entry), again: first && { who, when } };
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

function isCalledDone({ work }: MarkedStudent, current: MarkingEntry[]): boolean {
  return current.some((entry) => entry.kind === "done" && entry.value && entry.work === work?.digest);
}

function lowProblemsOf({ row, staff }: MarkedStudent): string[] {
  const open = row.result?.flags.filter(({ code, text }) => code === "real-work" && row.flags.includes(text)) ?? [];
  return open.flatMap(({ problem }) => problem ?? []).filter((id) => ofPart(staff.overrides, id) === undefined);
}

function stateOfAppeal({ decision, isOutdated }: Appeal): ListedStudent["appeals"][number]["state"] {
  if (isOutdated) return "outdated";
  if (!decision) return "open";
  return decision.isAccepted ? "accepted" : "declined";
}

function isLeft(marked: MarkedStudent, current: MarkingEntry[], { plan }: OpenClass): boolean {
  const { student, staff } = marked;
  const parts = plan.stored.manifest.staff;
  const hasAllMarks = parts.length > 0 && parts.every(({ id }) => ofPart(staff.staff, id) !== undefined);
  return student.handIn !== undefined && !staff.isExcused && !hasAllMarks && !isCalledDone(marked, current);
}

/** Whether an entry only puts the class in order, and is no part of marking the student. */
function isSorting(entry: MarkingEntry): boolean {
  if (entry.kind === "mark") return entry.column === "marker" || entry.column === "section";
  return entry.kind === "resolved" || entry.kind === "timely";
}

/** Whether someone at the desk has judged the work. To grant an extension, or to read a sheet in, is not to take a student on. */
function isJudgement(entry: MarkingEntry, { marker }: OpenClass): boolean {
  if (entry.value === null) return false;
  if (entry.kind !== "mark") return ["remark", "done", "patch"].includes(entry.kind);
  const column = marker.columns.find(({ heading }) => heading === entry.column);
  return entry.from === undefined && Boolean(column?.judgesWork || entry.column === "comment");
}

export function listingOf(marked: MarkedStudent, open: OpenClass): ListedStudent {
  const { student, row, staff, work, conflicts, doubts, untimed } = marked;
  const { record } = open.folder;
  const current = markingsAmong(entriesAbout(student, record).filter((entry) => record.isCurrent(entry)));
  const beginning = current.find((entry) => isJudgement(entry, open));
  const flags = [...new Set([...row.flags, ...(row.resolved ?? [])])];
  return {
    id: student.id,
    name: student.name,
    alias: aliasOf(student.id),
    section: sectionOf(marked, open),
    marker: staff.marker ?? (beginning ? authorOf(beginning).who : ""),
    isLeft: isLeft(marked, current, open),
    isBegun: beginning !== undefined,
    work: work?.digest,
    doubts,
    untimed,
    lowProblems: isCalledDone(marked, current) ? [] : lowProblemsOf(marked),
    appeals: marked.mended?.appeals.map((appeal) => ({ key: appeal.entry.key, state: stateOfAppeal(appeal) })) ?? [],
    status: row.status,
    total: shownMark(row)?.total,
    flags: flags.map((text) => (conflicts.includes(text) ? { text } : { text, key: flagKey(text, work?.digest) })),
    held: heldFor(student.id, current.filter(isSorting)),
  };
}
