// One student's row, from their result and from all that staff have said. The gradebook and the desk both come from this.
import type { Price } from "../marks/circumstances.js";
import { partIds } from "../marks/mark.js";
import { costIn } from "../marks/part-adjustments.js";
import type { GradebookRow } from "../result/class-result.js";
import { count, listed } from "../words.js";
import type { Plan } from "./plan.js";
import { rowOf } from "./rows.js";
import { flagKey, type Rulings, rulingsIn } from "./staff/class-rulings.js";
import { type Column, columnsOf, type StaffEntry } from "./staff/marks-columns.js";
import { byTime, type StaffRecord } from "./staff/record.js";
import { remarksOf, type Work } from "./staff/remarks.js";
import { currentAbout, currentMarks, staffMarksOf } from "./staff/staff-marks.js";
import { type StoredResult, wholeFilesOf, workOf } from "./store.js";
import type { Student } from "./students.js";

export interface MarkedStudent {
  student: Student;
  graded?: StoredResult;
  work?: Work;
  staff: StaffEntry;
  row: GradebookRow;
  /** Those of the row's flags that only a choice between values can settle. */
  conflicts: string[];
  /** Nothing that can be trusted says when the work came in. */
  untimed: boolean;
}

/** What a student's row is made from, besides the record. */
export interface Sources {
  graded?: StoredResult;
  /** Why this run could not grade their work. */
  fault?: string;
  /** A price to try in place of the one that stands. A cost of null tries the grader's own. */
  trial?: Omit<Price, "cost"> & { cost: number | null };
}

function outdatedFlag(headings: readonly string[], remarks: number): string[] {
  const things = [...headings.map((heading) => `"${heading}"`), ...(remarks > 0 ? [count(remarks, "comment")] : [])];
  return things.length > 0
    ? [`The work has been replaced since staff entered ${listed(things)}. Check that it should still count.`]
    : [];
}

/** Marks any student of one class. Make another when what is said about the whole class changes. */
export class ClassMarker {
  readonly columns: Column[];
  readonly rulings: Rulings;

  constructor(
    private readonly plan: Plan,
    private readonly record: StaffRecord,
  ) {
    this.columns = columnsOf(plan.stored.manifest);
    this.rulings = rulingsIn(record);
  }

  mark(student: Student, sources: Sources): MarkedStudent {
    const { plan, record } = this;
    const { manifest } = plan.stored;
    const { graded, fault } = sources;
    const work = graded && { digest: workOf(graded), files: wholeFilesOf(graded) };
    const marks = staffMarksOf(currentMarks(student, record).sort(byTime), work?.digest, manifest, this.columns);
    const said = remarksOf(currentAbout(student, "remark", record), work, this.rulings, partIds(manifest));
    const { prices, isDisputed } = this.#pricesFor(sources);
    const waitingFor = [
      ...(marks.entry.waitingFor ?? []),
      ...(said.isWaiting ? ["one version of a comment"] : []),
      ...(isDisputed ? ["one price for a mistake"] : []),
    ];
    const staff: StaffEntry = { ...marks.entry, charges: said.charges, prices, waitingFor };
    const { untimed = false, ...row } = rowOf(student, { graded, fault, staff }, plan);
    const flags = [...row.flags, ...marks.flags, ...said.flags, ...outdatedFlag(marks.outdated, said.outdated)];
    const resolved = currentAbout(student, "resolved", record).filter(({ value }) => value !== null);
    const isResolved = (text: string): boolean => resolved.some(({ key }) => key === flagKey(text, work?.digest));
    const conflicts = [...marks.conflicts, ...said.conflicts];
    const wholeRow: GradebookRow = {
      ...row,
      flags: [...flags.filter((text) => !isResolved(text)), ...conflicts],
      resolved: flags.filter(isResolved),
      remarks: said.remarks,
      ticked: staff.ticked,
      prices,
    };
    return { student, graded, work, staff, row: wholeRow, conflicts, untimed };
  }

  /** The prices of the mistakes that this student made. */
  #pricesFor({ graded, trial }: Sources): { prices: Price[]; isDisputed: boolean } {
    type Named = Pick<Price, "problem" | "mistake">;
    const isMade = ({ problem, mistake }: Named): boolean =>
      graded?.result.problems.some((own) => own.id === problem && costIn(own, mistake) !== undefined) ?? false;
    const isOnTrial = ({ problem, mistake }: Named): boolean => trial?.problem === problem && trial.mistake === mistake;
    const own = this.rulings.prices.filter(([first]) => first && isMade(first) && !isOnTrial(first));
    const isAgreed = (versions: Rulings["prices"][number]): boolean =>
      new Set(versions.map(({ value }) => value?.cost)).size === 1;
    const prices: Price[] = own
      .filter(isAgreed)
      .flatMap(([first]) => (first?.value ? { ...first, ...first.value } : []));
    if (trial && trial.cost !== null) prices.push({ ...trial, cost: trial.cost });
    return { prices, isDisputed: !own.every(isAgreed) };
  }
}
