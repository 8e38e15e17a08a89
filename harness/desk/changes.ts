// Checks the changes that the desk's page sends, and writes those that are sound to the record.
import * as z from "zod";
import { UsageError } from "../errors.js";
import { automaticParts } from "../marks/mark.js";
import { hundredths } from "../marks/points.js";
import {
  authorOf,
  type Entry,
  factOf,
  type Marking,
  type MarkingEntry,
  markingSchema,
  type Wording,
} from "../staff/facts.js";
import { baseOf } from "../staff/patches.js";
import type { Change } from "../staff/record.js";
import { linesOfFile } from "../staff/remarks.js";
import { BadCell } from "../staff/sheets/columns.js";
import { entriesAbout } from "../staff/staff-marks.js";
import { againstIn, againstPart } from "../staff/student-state.js";
import { isMarking, studentOf, topicOf } from "../staff/topics.js";
import type { OpenClass } from "./open-class.js";
import type { DeskChange, SaveAnswer } from "./views.js";

const LONGEST_TEXT = 20_000;

export const changesSchema = z.array(
  z.object({
    id: z.string().regex(/^[\w-]{8,40}$/),
    fact: markingSchema,
    replaces: z.array(z.string()),
    isUndo: z.boolean().optional(),
    restores: z.string().optional(),
  }),
);

function requireText(text: string, what: string): void {
  if (text.trim() === "") throw new UsageError(`Give ${what}.`);
  if (text.length > LONGEST_TEXT) throw new UsageError(`Keep it under ${LONGEST_TEXT} characters.`);
}

function requirePoints(points: number, least: number, most: number): void {
  const isExact = Math.abs(hundredths(points) - points * 100) < 1e-6;
  if (points < least || points > most || !isExact)
    throw new UsageError(`Give a number from ${least} to ${most}, with two decimals at most.`);
}

function checkWording({ text, points, part }: Wording, open: OpenClass): void {
  requireText(text, "the comment's words");
  if (!points) return;
  const { manifest } = open.plan.stored;
  const most = automaticParts(manifest).get(part ?? "") ?? manifest.staff.find(({ id }) => id === part)?.points;
  if (most === undefined) throw new UsageError("Choose the part of the mark that the points are for.");
  requirePoints(points, -most, most);
}

/** The value is stored just as a marks sheet's would be. */
function soundMark(fact: Marking<"mark">, open: OpenClass): Marking<"mark"> {
  const column = open.marker.columns.find(({ heading }) => heading === fact.column);
  if (fact.value === null) return fact;
  if (!column) throw new UsageError(`The assignment has no "${fact.column}" now.`);
  requireText(fact.value, "a value");
  try {
    const value = column.read(fact.value.trim(), {});
    // One that came from a sheet has no reason, and can still be chosen.
    if (column.isOverride && fact.from === undefined)
      requireText(fact.reason ?? "", "a reason, which the student sees");
    return { ...fact, value, against: fact.against ?? againstIn(open.student(fact.student).state, column) };
  } catch (error) {
    throw error instanceof BadCell ? new UsageError(`Give ${error.message}.`) : error;
  }
}

function soundRemark(fact: Marking<"remark">, open: OpenClass): Marking<"remark"> {
  const { value } = fact;
  const { work } = open.student(fact.student);
  if (value) checkWording(value, open);
  // Lines of work that has just been replaced cannot be looked up. The comment is kept, and is flagged.
  if (!value?.lines || !work || fact.work !== work.digest) return fact;
  const { file, from, to } = value.lines;
  const lines = linesOfFile(work, file) ?? [];
  if (from > to || to > lines.length) throw new UsageError(`${file} has no lines ${from} to ${to}.`);
  return { ...fact, value: { ...value, lines: { file, from, to, code: lines[from - 1]?.trim().slice(0, 500) } } };
}

function checkPatch({ student, problem, value }: Marking<"patch">, open: OpenClass): void {
  const { graded } = open.student(student);
  if (!graded || value?.base !== baseOf(graded, value?.hunks ?? [], problem))
    throw new UsageError("This student's work has been replaced. Make the change again in the new work.");
}

function sound(fact: Marking, open: OpenClass): Marking {
  const student = studentOf(fact);
  if (student !== undefined) open.student(student);
  if (fact.kind === "mark") return soundMark(fact, open);
  if (fact.kind === "remark") return soundRemark(fact, open);
  if (fact.kind === "kept" && fact.value) checkWording(fact.value, open);
  if (fact.kind === "patch" && fact.value) checkPatch(fact, open);
  if (fact.kind === "decision" && fact.value?.isAccepted === false)
    requireText(fact.value.reason, "a reason, which the student sees");
  if (fact.kind === "pair" && fact.value) requireText(fact.value, "the note's words");
  if (fact.kind === "price" && fact.value) {
    const problem = open.plan.stored.manifest.problems.find(({ id }) => id === fact.problem);
    if (!problem) throw new UsageError(`The assignment has no ${fact.problem} now.`);
    requirePoints(fact.value.cost, 0, problem.points);
    requireText(fact.value.reason, "a reason, which the students see");
  }
  return fact;
}

/** The points that a comment or a price carries, and the part that they are for. */
function chargeOf(fact: Marking): { part?: string; points?: number } | undefined {
  if (fact.kind === "price") return { part: fact.problem, points: fact.value?.cost };
  if (fact.kind === "remark" || fact.kind === "kept") return { part: fact.value?.part, points: fact.value?.points };
  return undefined;
}

/** New points are made against the part as it stands. To change only the words confirms nothing. */
function withBasis(fact: Marking, replaced: readonly MarkingEntry[], open: OpenClass): Marking {
  if (fact.kind !== "price" && fact.kind !== "remark" && fact.kind !== "kept") return fact;
  const charge = chargeOf(fact);
  const same = replaced.find((entry) => JSON.stringify(chargeOf(entry)) === JSON.stringify(charge));
  const earlier = same && open.folder.record.against(same);
  return { ...fact, against: earlier ?? againstPart(open.plan.stored.manifest, charge?.part) };
}

/** Those of some entries that are on a fact's topic. A change can replace, or put back, nothing else. */
function entriesOnTopic(fact: Marking, ids: readonly string[], open: OpenClass): MarkingEntry[] {
  const student = studentOf(fact);
  const { id, otherIds = [] } = student === undefined ? {} : open.student(student).student;
  const isOnTopic = (entry: Entry | undefined): entry is MarkingEntry =>
    entry !== undefined &&
    isMarking(entry) &&
    topicOf(entry) === topicOf(fact) &&
    [id, ...otherIds].includes(studentOf(entry));
  return ids.map((own) => open.folder.record.entry(own)).filter(isOnTopic);
}

function requireStanding(fact: Marking, undone: readonly MarkingEntry[], open: OpenClass): void {
  const { record } = open.folder;
  if (undone.length === 0 || undone.some((entry) => record.isCurrent(entry))) return;
  const student = studentOf(fact);
  const said = student === undefined ? record.current(fact.kind) : entriesAbout(open.student(student).student, record);
  const later = said.find((entry) => record.isCurrent(entry) && undone.some((own) => record.follows(entry, own)));
  throw new UsageError(`${later ? authorOf(later).who : "Someone"} has changed it since.`);
}

function accepted({ id, fact, replaces, isUndo, restores }: DeskChange, open: OpenClass): Change {
  const replaced = entriesOnTopic(fact, replaces, open);
  if (isUndo) requireStanding(fact, replaced, open);
  const change = { id, replaces: replaced.map((entry) => entry.id) };
  const [original] = entriesOnTopic(fact, restores === undefined ? [] : [restores], open);
  if (!original) return { ...change, fact: withBasis(sound(fact, open), replaced, open) };
  const against = open.folder.record.against(original);
  return { ...change, fact: { ...factOf(original), ...(against && { against }) }, first: authorOf(original) };
}

/** When this returns, every change that it does not refuse is on the disk. One that is sent twice is written once. */
export async function saveChanges(changes: readonly DeskChange[], open: OpenClass): Promise<SaveAnswer> {
  const { record } = open.folder;
  const refused = new Map<string, string>();
  const taken: Change[] = [];
  for (const change of changes.filter(({ id }) => !record.entry(id))) {
    try {
      taken.push(accepted(change, open));
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      refused.set(change.id, error.message);
    }
  }
  record.commit(taken);
  await open.refresh();
  return { refused: Object.fromEntries(refused) };
}
