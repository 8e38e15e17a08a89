// One student's row, from their result and from all that staff have said. The gradebook and the desk both come from this.

import { type Plan, studentsOfShard } from "../class-run/plan.js";
import { CONFIRMATION, type GradebookRow } from "../result/class-result.js";
import type { ResultsFolder } from "../results-folder/results-folder.js";
import { type StoredResult, wholeFilesOf } from "../results-folder/store.js";
import { flagKey, type Rulings, rulingsIn } from "../staff/class-rulings.js";
import { type Doubt, DoubtFinder, doubtAbout, replacedWorkText } from "../staff/doubts.js";
import type { Entry, Marking } from "../staff/facts.js";
import { VERSION } from "../staff/facts.js";
import { countedPrices, pricesOfOldMistakes } from "../staff/price-doubts.js";
import { byTime } from "../staff/record.js";
import { remarksOf, type Work } from "../staff/remarks.js";
import { type Column, columnsOf, type StaffEntry } from "../staff/sheets/columns.js";
import { entriesAbout, staffMarksOf } from "../staff/staff-marks.js";
import { type OwnRulings, rulingsFor, type Trial } from "../staff/student-rulings.js";
import { type StudentState, stateOf } from "../staff/student-state.js";
import { isMarking, topicOf } from "../staff/topics.js";
import type { MendedResult } from "./mended-result.js";
import { mendedResult } from "./mended-result.js";
import { rowOf } from "./rows.js";
import type { Student } from "./students.js";
import { ASSUMPTIONS, type Untimed } from "./untimed.js";

export interface MarkedStudent {
  student: Student;
  /** As the grader left it. The row's result has the changes by hand in it. */
  graded?: StoredResult;
  mended?: MendedResult;
  work?: Work;
  state: StudentState;
  staff: StaffEntry;
  row: GradebookRow;
  /** Those of the row's flags that only a choice between values can settle. */
  conflicts: string[];
  /** The class's rulings on this student's mistakes, and those that are still wanted. */
  ruled: OwnRulings;
  /** What a person has to confirm before the mark is final. */
  doubts: Doubt[];
  /** Why nothing proves that the work came in on time. */
  untimed?: Untimed;
  /** Staff's answer on that. */
  isTimely?: boolean;
}

/** What a student's row is made from, besides the record. */
export interface Sources {
  graded?: StoredResult;
  /** Why this run could not grade their work. */
  fault?: string;
  trial?: Trial;
  /** What to suppose that staff have said, in place of anything else on its topic. */
  supposed?: Marking<"patch" | "decision">;
}

const NAMESAKE =
  "This work took the place of other work, and may be another student's. If it is, give it a name of its own, and grade both again. Until this is confirmed, nothing that staff entered for the other work counts.";

function ofKind<Kind extends Entry["kind"]>(kind: Kind, entries: readonly Entry[]): Entry<Kind>[] {
  return entries.filter((entry): entry is Entry<Kind> => entry.kind === kind);
}

function supposing(fact: Marking, entries: readonly Entry[]): Entry[] {
  const others = entries.filter((entry) => !isMarking(entry) || topicOf(entry) !== topicOf(fact));
  return [...others, { ...fact, version: VERSION, id: "", when: "", who: "", replaces: [] }];
}

/** An answer is about one piece of work. Where markers disagree, the mark waits. */
function timelinessIn(answers: readonly Entry<"timely">[], { work }: StudentState): boolean | undefined {
  const values = answers.flatMap((answer) => (answer.work === work ? (answer.value ?? []) : []));
  return values.length > 0 ? values.every(Boolean) : undefined;
}

/** Nothing about the mark of a student who is excused needs anyone's attention. */
function excused(
  row: GradebookRow,
  conflicts: string[],
  ruled: OwnRulings,
): Pick<MarkedStudent, "row" | "conflicts" | "doubts" | "ruled"> {
  return {
    row: { ...row, status: "excused", flags: conflicts, doubts: [], assumption: undefined },
    conflicts,
    doubts: [],
    ruled: { ...ruled, questions: [], unforgiven: [] },
  };
}

/** Marks any student of one class. Make another when what is said about the whole class changes. */
export class ClassMarker {
  readonly columns: Column[];
  readonly rulings: Rulings;

  constructor(
    private readonly plan: Plan,
    private readonly folder: ResultsFolder,
  ) {
    this.columns = columnsOf(plan.stored.manifest);
    this.rulings = rulingsIn(folder.record);
  }

  mark(student: Student, sources: Sources): MarkedStudent {
    const { graded, supposed } = sources;
    const { record } = this.folder;
    const current = entriesAbout(student, record).filter((entry) => record.isCurrent(entry));
    const entries = supposed ? supposing(supposed, current) : current;
    const marked = this.#markFrom(entries, student, sources);
    if (!graded?.mayBeNamesake) return marked;
    // Until staff say that the two are one, nothing that they entered for the earlier work reaches this student.
    const doubt = doubtAbout(NAMESAKE, marked.state.work);
    const isOfEarlier = (entry: Entry): boolean =>
      (entry.kind === "mark" || entry.kind === "remark") && entry.value !== null && entry.work !== marked.state.work;
    const isSettled = ofKind("resolved", entries).some(({ key, value }) => value !== null && doubt.keys.includes(key));
    if (isSettled || !entries.some(isOfEarlier)) return marked;
    const own = entries.filter((entry) => !isOfEarlier(entry));
    return { ...this.#markFrom(own, student, sources, doubt), doubts: [doubt, ...marked.doubts] };
  }

  /** `entries` are the current ones about the student. */
  #markFrom(
    entries: readonly Entry[],
    student: Student,
    { graded: asGraded, fault, trial }: Sources,
    namesake?: Doubt,
  ): MarkedStudent {
    const { plan, rulings } = this;
    const { record, store } = this.folder;
    const { stored } = plan;
    const mended = asGraded && mendedResult(asGraded, entries, { store, stored, rulings });
    const graded = mended?.graded;
    const state = stateOf(graded, stored.manifest, rulingsFor(graded, rulings, [], trial));
    const work = graded && { digest: state.work ?? "", files: wholeFilesOf(graded) };
    const marks = staffMarksOf(ofKind("mark", entries).sort(byTime), state, stored.manifest, this.columns);
    const said = remarksOf(ofKind("remark", entries), work, rulings, stored.manifest);
    const overridden = Object.keys(marks.entry.overrides ?? {});
    const ruled = rulingsFor(graded, rulings, overridden, trial);

    const resolved = ofKind("resolved", entries).filter(({ value }) => value !== null);
    const finder = new DoubtFinder(record, state.work, resolved);
    const doubts = [
      ...(namesake ? [namesake] : []),
      ...(student.handIn?.doubts ?? []).map((text) => doubtAbout(text, state.work)),
      ...finder.among([...marks.counted, ...said.counted, ...countedPrices(ruled, overridden, stored)]),
      ...marks.doubts,
      ...said.doubts,
      ...(mended?.doubts ?? []),
      ...(graded ? pricesOfOldMistakes(graded, rulings, overridden, stored) : []),
    ].filter((doubt) => finder.isOpen(doubt));

    const { prices, sameWords } = ruled;
    const waitingFor = [
      ...(marks.entry.waitingFor ?? []),
      ...(said.isWaiting ? ["one version of a comment"] : []),
      ...ruled.waitingFor,
      ...(mended?.waitingFor ?? []),
      ...(doubts.length > 0 ? [CONFIRMATION] : []),
    ];
    const staff: StaffEntry = { ...marks.entry, charges: said.charges, prices, sameWords, waitingFor };
    const isTimely = timelinessIn(ofKind("timely", entries), state);
    const { untimed, ...row } = rowOf(student, { graded, fault, staff, isTimely }, plan);
    const flags = [
      ...row.flags,
      ...marks.flags,
      ...(said.outdated > 0 ? [replacedWorkText([], said.outdated)] : []),
      ...(graded?.mayBeNamesake && !namesake ? [NAMESAKE] : []),
    ];
    const isResolved = (text: string): boolean => resolved.some(({ key }) => key === flagKey(text, state.work));
    const conflicts = [...marks.conflicts, ...said.conflicts, ...(mended?.conflicts ?? [])];
    const wholeRow: GradebookRow = {
      ...row,
      flags: [...flags.filter((text) => !isResolved(text)), ...conflicts],
      resolved: flags.filter(isResolved),
      doubts: doubts.map(({ text }) => text),
      assumption: untimed && isTimely === undefined ? ASSUMPTIONS[untimed] : undefined,
      remarks: said.remarks,
      ticked: staff.ticked,
      prices,
      sameWords,
    };
    if (staff.isExcused)
      return { student, graded: asGraded, mended, work, state, staff, ...excused(wholeRow, conflicts, ruled) };
    return {
      student,
      graded: asGraded,
      mended,
      work,
      state,
      staff,
      row: wholeRow,
      conflicts,
      doubts,
      untimed,
      isTimely,
      ruled,
    };
  }
}

/** Everyone in a folder's share of the class, one at a time, since a class's source files need not fit in memory. */
export function* markedStudents(
  folder: ResultsFolder,
  plan: Plan,
  faults: ReadonlyMap<string, string> = new Map(),
): Generator<MarkedStudent> {
  const marker = new ClassMarker(plan, folder);
  for (const student of studentsOfShard(plan)) {
    const graded = student.handIn && folder.store.readResult(student.id, plan.stored);
    yield marker.mark(student, { graded, fault: faults.get(student.id) });
  }
}
