// `--forget marks`, and the way back from it.
import { groupBy } from "../collections.js";
import { UsageError } from "../errors.js";
import { count, listed, listedBriefly } from "../words.js";
import { authorOf, type Entry, factOf } from "./facts.js";
import type { StaffOptions } from "./options.js";
import type { StaffRecord } from "./record.js";

function wordsFor(marks: readonly Entry<"mark">[]): string {
  const sources = groupBy(marks, (mark) => (mark.from ? "from sheets" : `that ${authorOf(mark).who} gave at the desk`));
  const students = new Set(marks.map(({ student }) => student));
  const shares = [...sources].map(([source, own]) => `${own.length} ${source}`);
  return `${count(marks.length, "cell")} of ${count(students.size, "student")} (${listed(shares)})`;
}

/** With nobody to ask, only what sheets gave is dropped unasked, since a script can give those again. */
async function requireConsent(marks: readonly Entry<"mark">[], { yes, agrees }: StaffOptions): Promise<void> {
  if (yes) return;
  const warning = `--forget marks would drop ${wordsFor(marks)}.`;
  if (agrees) {
    if (!(await agrees(`${warning} Drop them?`))) throw new UsageError("Nothing was changed.");
  } else if (marks.some(({ from }) => from === undefined))
    throw new UsageError(`${warning} Nothing was changed. If you mean it, add --yes.`);
}

/** Gives a sentence on what it did. */
export async function forgetMarks(record: StaffRecord, options: StaffOptions): Promise<string> {
  const marks = record.standingMarks();
  if (marks.length === 0) return "Staff marks: there are none to forget.";
  await requireConsent(marks, options);
  for (const mark of marks) {
    const { student, name, column } = mark;
    record.add({ kind: "mark", student, name, column, value: null, forgets: true }, [mark]);
  }
  return `Staff marks: ${wordsFor(marks)} forgotten. To undo that, run this with --restore-marks in its place.`;
}

/** Says which of a folder's marks are about to go, because `--forget marks` was run in a copy that it is taking in. */
export function forgottenIn(path: string, copy: StaffRecord, record: StaffRecord): string[] {
  const ids = new Set(copy.current("mark").flatMap(({ forgets, replaces }) => (forgets ? replaces : [])));
  const marks = record.standingMarks().filter(({ id }) => ids.has(id));
  if (marks.length === 0) return [];
  return [
    `Staff marks: --forget marks was run in ${path}, and so ${wordsFor(marks)} went here too. To undo that, run this again with --restore-marks.`,
  ];
}

function markForgottenBy(id: string, record: StaffRecord): Entry<"mark"> | undefined {
  const forgetting = record.entry(id);
  const mark = forgetting?.kind === "mark" && forgetting.forgets && record.entry(forgetting.replaces[0] ?? "");
  return mark && mark.kind === "mark" ? mark : undefined;
}

/** The forgotten marks whose cells have been given another value since. */
function outdone(record: StaffRecord): string[] {
  return record.standingMarks().flatMap(({ replaces, value, column, name }) => {
    const other = replaces.map((id) => markForgottenBy(id, record)).find((mark) => mark && mark.value !== value);
    return other ? `"${column}" of ${name} (was "${other.value}", is "${value}")` : [];
  });
}

/** Puts back each forgotten mark whose cell has not been filled in again. Gives some lines on what it did. */
export function restoreMarks(record: StaffRecord): string[] {
  const passedOver = outdone(record);
  const forgotten = record.current("mark").filter(({ forgets }) => forgets);
  for (const forgetting of forgotten) {
    const mark = markForgottenBy(forgetting.id, record);
    if (mark) record.add({ ...factOf(mark), against: record.against(mark) }, [forgetting], authorOf(mark));
  }
  return [
    `Staff marks: ${count(forgotten.length, "forgotten cell")} put back.`,
    ...(passedOver.length > 0 ? [`  passed over (filled in again since): ${listedBriefly(passedOver, 10)}`] : []),
  ];
}
