// The class as the desk shows it.

import type { Manifest } from "../assignment/manifest-schema.js";
import { groupBy } from "../collections.js";
import { classFlags } from "../gradebook/class-flags.js";
import type { MarkedStudent } from "../gradebook/marked-student.js";
import { byQuestion } from "../gradebook/open-questions.js";
import type { Price } from "../marks/circumstances.js";
import { automaticParts, fullMarks } from "../marks/mark.js";
import { rubricStart } from "../marks/rubric.js";
import { costIn } from "../marks/ruled-score.js";
import { mistakeGroups } from "../report/class-mistakes.js";
import { type GradedRow, shownMark } from "../result/class-result.js";
import { flagKey } from "../staff/class-rulings.js";
import type { Entry } from "../staff/facts.js";
import { type Column, itemHeading, overrideHeading } from "../staff/sheets/columns.js";
import { questionsIn } from "../staff/student-rulings.js";
import { heldOf, listingOf, markingsAmong } from "./listing.js";
import type { OpenClass } from "./open-class.js";
import type {
  ClassView,
  FieldView,
  FlagView,
  ListedStudent,
  OldKitView,
  PartView,
  PriceEffect,
  QuestionView,
} from "./views.js";

/** A student's line is made again only when they have been marked again. */
const listings = new WeakMap<MarkedStudent, ListedStudent>();

function partViews(manifest: Manifest): PartView[] {
  const staffs = manifest.staff.map((part) => ({
    id: part.id,
    points: part.points,
    isStaffs: true,
    heading: part.id,
    items: (part.rubric ?? []).map((item) => ({ ...item, heading: itemHeading(part.id, item) })),
    start: rubricStart(part),
  }));
  const automatic = [...automaticParts(manifest)].map(([id, points]) => ({
    id,
    points,
    isStaffs: false,
    heading: overrideHeading(id),
    items: [],
    start: 0,
  }));
  return [...staffs, ...automatic];
}

function fieldViews(columns: readonly Column[], parts: readonly PartView[]): FieldView[] {
  const taken = ["comment", ...parts.flatMap(({ heading, items }) => [heading, ...items.map((item) => item.heading)])];
  return columns
    .filter(({ heading }) => !taken.includes(heading))
    .map(({ heading, isYesOrNo = false, hint = "" }) => ({ heading, isYesOrNo, hint }));
}

function whatIsLacking({ folder }: OpenClass, everyone: readonly MarkedStudent[]): string[] {
  const isOld = everyone.some(({ graded }) => graded && !graded.otherFiles);
  return [
    folder.needsUpgrade &&
      "This folder is from an earlier dicegrade, which kept no deadline, roster or staff marks. They are not in the totals here until you give them to `dicegrade grade` once more.",
    isOld &&
      "Some results are from an earlier dicegrade. They list only the first mistake of each problem, and lack files such as saved games. Grade the download again to get those. All that you enter here is kept.",
  ].filter((text) => typeof text === "string");
}

function flagsOnClass({ folder, plan, marker }: OpenClass): FlagView[] {
  // A folder that needs upgrading has no record of its marks sheet, so nothing can be said of edits to that.
  const flags = folder.needsUpgrade ? [...plan.stored.skipped, ...folder.record.flags] : classFlags(folder, plan);
  return [
    ...marker.rulings.conflicts.map((text) => ({ text })),
    ...flags.map((text) => ({ text, key: flagKey(text) })),
  ];
}

function questionViews(everyone: readonly MarkedStudent[]): QuestionView[] {
  const asked = everyone.flatMap(({ mended, student }) =>
    (mended ? questionsIn(mended.graded) : []).map((question) => ({ ...question, student: student.id })),
  );
  return byQuestion(asked).map((same) => {
    const [{ student: _student, ...question }] = same;
    return { ...question, students: same.map(({ student }) => student) };
  });
}

function oldKitViews(everyone: readonly MarkedStudent[]): OldKitView[] {
  const affected = everyone.filter(({ graded, staff }) => graded?.oldKit && !staff.isExcused);
  return [...groupBy(affected, ({ graded }) => graded?.oldKit?.edition ?? "")].map(([edition, own]) => {
    const mistakes = own.flatMap(({ graded }) => graded?.oldKit?.mistakes ?? []);
    const named = mistakes.flatMap(({ problem, cases }) => cases.map((name) => ({ problem, case: name })));
    const cases = [...new Map(named.map((one) => [JSON.stringify(one), one])).values()];
    return { edition, cases, students: own.map(({ student }) => student.id) };
  });
}

function usesOfKept({ folder }: OpenClass): Record<string, number> {
  const using = folder.record.current("remark").filter(({ value }) => value?.kept);
  const groups = [...groupBy(using, ({ value }) => value?.kept ?? "")];
  return Object.fromEntries(groups.map(([key, remarks]) => [key, new Set(remarks.map(({ student }) => student)).size]));
}

export function classView(open: OpenClass): ClassView {
  const { manifest } = open.plan.stored;
  const { record } = open.folder;
  const everyone = open.everyone();
  const parts = partViews(manifest);
  const graded = everyone
    .map(({ row }) => row)
    .filter((row): row is GradedRow => row.result?.unreadable === undefined && row.result !== undefined);
  const aboutClass = (["kept", "price", "answer", "pair", "forgiven"] as const).flatMap((kind): Entry[] =>
    record.current(kind),
  );
  const resolved = record.current("resolved").filter(({ student }) => student === undefined);
  for (const marked of everyone) if (!listings.has(marked)) listings.set(marked, listingOf(marked, open));
  return {
    version: open.version,
    title: manifest.title,
    me: record.who,
    outOf: fullMarks(manifest),
    parts,
    fields: fieldViews(open.marker.columns, parts),
    problems: manifest.problems.toSorted((a, b) => b.points - a.points).map(({ id, kind }) => ({ id, kind })),
    students: everyone.flatMap((marked) => listings.get(marked) ?? []),
    mistakes: mistakeGroups(graded).map(({ students, size: _size, open: _open, hint: _hint, ...group }) => ({
      ...group,
      students: students.map(({ id }) => id),
    })),
    questions: questionViews(everyone),
    oldKits: oldKitViews(everyone),
    flags: flagsOnClass(open),
    held: markingsAmong([...aboutClass, ...resolved]).map(heldOf),
    uses: usesOfKept(open),
    lacks: whatIsLacking(open, everyone),
    hasUnreadSheet: open.hasUnreadSheet,
    isWritten: open.isWritten,
  };
}

/** What a price would do to the total of each student who made its mistake. Nothing is changed. */
export function effectsOf(
  open: OpenClass,
  trial: Pick<Price, "problem" | "mistake"> & { cost: number | null },
): PriceEffect[] {
  const hasMadeIt = ({ row }: MarkedStudent): boolean =>
    row.result?.problems.some((own) => own.id === trial.problem && costIn(own, trial.mistake) !== undefined) ?? false;
  return open
    .everyone()
    .filter(hasMadeIt)
    .map(({ student, graded, row }) => {
      const tried = open.marker.mark(student, { graded, trial: { ...trial, title: "", reason: "" } });
      return { id: student.id, before: shownMark(row)?.total, after: shownMark(tried.row)?.total };
    });
}
