// Checks the changes that the desk's page sends, and writes those that are sound to the record.
import * as z from "zod";
import { type Marking, markingSchema, type Wording } from "../classroom/staff/facts.js";
import { BadCell, overrideHeading } from "../classroom/staff/marks-columns.js";
import { linesOfFile } from "../classroom/staff/remarks.js";
import { isMarking, studentOf, topicOf } from "../classroom/staff/topics.js";
import { UsageError } from "../errors.js";
import { automaticParts } from "../marks/mark.js";
import { hundredths } from "../marks/points.js";
import type { OpenClass } from "./open-class.js";
import type { DeskChange, SaveAnswer } from "./views.js";

const LONGEST_TEXT = 20_000;

export const changesSchema = z.array(
  z.object({ id: z.string().regex(/^[\w-]{8,40}$/), fact: markingSchema, replaces: z.array(z.string()) }),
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
function soundMark(fact: Marking<"mark">, open: OpenClass, isRestored: boolean): Marking<"mark"> {
  const column = open.marker.columns.find(({ heading }) => heading === fact.column);
  if (fact.value === null) return fact;
  if (!column) throw new UsageError(`The assignment has no "${fact.column}" now.`);
  requireText(fact.value, "a value");
  const overrides = [...automaticParts(open.plan.stored.manifest).keys()].map(overrideHeading);
  try {
    const value = column.read(fact.value.trim(), {});
    // One that came from a sheet has no reason, and can still be chosen or put back.
    if (overrides.includes(fact.column) && !isRestored)
      requireText(fact.reason ?? "", "a reason, which the student sees");
    return { ...fact, value };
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

function sound(fact: Marking, open: OpenClass): Marking {
  const student = studentOf(fact);
  if (student !== undefined) open.student(student);
  if (fact.kind === "mark") return soundMark(fact, open, fact.from !== undefined);
  if (fact.kind === "remark") return soundRemark(fact, open);
  if (fact.kind === "kept" && fact.value) checkWording(fact.value, open);
  if (fact.kind === "pair" && fact.value) requireText(fact.value, "the note's words");
  if (fact.kind === "price" && fact.value) {
    const problem = open.plan.stored.manifest.problems.find(({ id }) => id === fact.problem);
    if (!problem) throw new UsageError(`The assignment has no ${fact.problem} now.`);
    requirePoints(fact.value.cost, 0, problem.points);
    requireText(fact.value.reason, "a reason, which the students see");
  }
  return fact;
}

/** A change replaces only entries on its own topic. */
function replacedBy({ fact, replaces }: DeskChange, open: OpenClass): string[] {
  const student = studentOf(fact);
  const { id, otherIds = [] } = student === undefined ? {} : open.student(student).student;
  return replaces.filter((replaced) => {
    const entry = open.folder.record.entry(replaced);
    return (
      entry && isMarking(entry) && topicOf(entry) === topicOf(fact) && [id, ...otherIds].includes(studentOf(entry))
    );
  });
}

/** When this returns, every change that it does not refuse is on the disk. One that is sent twice is written once. */
export async function saveChanges(changes: readonly DeskChange[], open: OpenClass): Promise<SaveAnswer> {
  const { record } = open.folder;
  const refused = new Map<string, string>();
  const accepted: DeskChange[] = [];
  for (const change of changes.filter(({ id }) => !record.entry(id))) {
    try {
      accepted.push({ id: change.id, fact: sound(change.fact, open), replaces: replacedBy(change, open) });
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      refused.set(change.id, error.message);
    }
  }
  record.commit(accepted);
  await open.refresh();
  return { refused: Object.fromEntries(refused) };
}
