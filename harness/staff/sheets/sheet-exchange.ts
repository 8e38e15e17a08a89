// A marks sheet is an import and an export of staff's record. Sheets are joined with it cell by cell.
import type { Manifest } from "../../assignment/manifest-schema.js";
import type { Student } from "../../gradebook/students.js";
import { count, listed, listedBriefly } from "../../words.js";
import type { StaffRecord } from "../record.js";
import { currentMarks } from "../staff-marks.js";
import { againstIn, type StudentState } from "../student-state.js";
import { type Verdict, verdictOn } from "./cell-join.js";
import { type Cell, marksSheet, refuseMistakes, type Sheet } from "./marks-sheet.js";
import { rowStateText } from "./row-state.js";
import type { SheetsRead } from "./sheets-read.js";
import { cellText, isSame, type Mark, type Offer, offersOf } from "./touched-cells.js";

export type StateOf = (student: Student) => StudentState;

export interface ImportRules {
  /** Whether a conflict stops the run. Otherwise both values are kept, and staff choose at the desk. */
  refusesConflicts: boolean;
  /** A student's state before this run. Absent in a new folder. */
  stateBefore?: StateOf;
}

interface Outcome {
  offer: Offer;
  verdict: Verdict;
}

const TALLIED: [Verdict["kind"], string][] = [
  ["new", "new"],
  ["changed", "changed"],
  ["cleared", "cleared"],
  ["conflict", "in conflict"],
  ["passed over", "passed over (changed elsewhere since)"],
];

const ADVICE =
  "Nothing was changed. Where the other value is right, blank the cell or make it agree. Where the sheet is right, enter its value with `dicegrade review`, or in a marks.csv that shows the other one. A run writes a new marks.csv once the edited one has been moved away.";

function conflictLine({ offer: { place, column, value, student }, verdict }: Outcome): string[] {
  if (verdict.kind !== "conflict") return [];
  const whose = `${student.name} (${student.id})`;
  return [`${place}, column "${column.heading}": "${value}" for ${whose} conflicts with ${verdict.conflicting}.`];
}

function summaryOf(sheets: readonly Sheet[], outcomes: readonly Outcome[]): string[] {
  const groups = TALLIED.map(([kind, words]) => ({
    kind,
    words,
    own: outcomes.filter(({ verdict }) => verdict.kind === kind),
  }));
  const present = groups.filter(({ own }) => own.length > 0);
  const tally = present.map(({ words, own }) => `${count(own.length, "cell")} ${words}`);
  const named = ({ offer }: Outcome): string => `"${offer.column.heading}" of ${offer.student.name}`;
  return [
    `Staff marks: read ${listed(sheets.map(({ path }) => path))}, with ${listed(tally) || "nothing new"}.`,
    ...present
      .filter(({ kind }) => kind !== "new")
      .map(({ kind, own }) => `  ${kind}: ${listedBriefly(own.map(named), 10)}`),
  ];
}

export class SheetExchange {
  /** The marks of sheets that were made by hand. They are about the work and the points that this run ends with. */
  readonly #undated = new Map<Mark, Cell>();

  constructor(
    private readonly record: StaffRecord,
    private readonly readings: SheetsRead,
    private readonly students: readonly Student[],
  ) {}

  /** Adds the sheets' marks to the record, one sheet after another, and gives some lines on what that changed. */
  import(sheets: readonly Sheet[], rules: ImportRules): string[] {
    const notes: string[] = [];
    const outcomes = sheets.flatMap((sheet) => this.#importOne(sheet, rules, notes));
    if (rules.refusesConflicts) refuseMistakes(outcomes.flatMap(conflictLine), ADVICE);
    return sheets.length > 0 ? [...summaryOf(sheets, outcomes), ...notes] : [];
  }

  /** Completes the marks that could not say what they were made against until the class was graded. */
  complete(stateOf: StateOf): void {
    for (const [mark, { student, column }] of this.#undated) {
      const state = stateOf(student);
      mark.work = state.work;
      mark.against = againstIn(state, column);
    }
    this.#undated.clear();
  }

  /** The sheet that shows every mark that the record holds. */
  export(manifest: Manifest, stateOf: StateOf): string {
    return marksSheet(
      this.students,
      manifest,
      (student, heading) => cellText(this.#marks(student, heading)),
      (student) => rowStateText(student, manifest.id, stateOf(student), currentMarks(student, this.record)),
    );
  }

  #marks(student: Student, heading: string): Mark[] {
    return currentMarks(student, this.record).filter(({ column }) => column === heading);
  }

  #importOne(sheet: Sheet, { stateBefore }: ImportRules, notes: string[]): Outcome[] {
    const candidates = this.readings.candidatesFor(sheet.path, sheet.digest);
    const { offers, earlier } = offersOf(sheet, candidates, this.record);
    if (!earlier && candidates.length > 0)
      notes.push(
        `  ${sheet.path} is taken for another sheet than the one that was read from there before. That one's marks stand.`,
      );
    const isFresh = earlier !== undefined && this.readings.wasUnedited(earlier);
    const outcomes = offers.map((offer) => {
      const verdict = verdictOn(offer, this.#marks(offer.student, offer.column.heading), this.record);
      if ("replaces" in verdict) {
        const state = offer.state && isFresh ? stateBefore?.(offer.student) : offer.state;
        this.#add(offer, verdict.replaces, state);
      }
      return { offer, verdict };
    });
    const inSheet = new Set(offers.flatMap(({ history }) => history.map(({ id }) => id)));
    const elsewhere = earlier?.shows.filter((id) => !inSheet.has(id)) ?? [];
    const shows = outcomes.flatMap((outcome) => this.#nowShown(outcome)).map(({ id }) => id);
    this.readings.note(sheet.path, sheet.digest, [...elsewhere, ...shows], earlier);
    return outcomes;
  }

  #add(offer: Offer, replaces: Mark[], state: StudentState | undefined): void {
    const { student, column, value, place } = offer;
    const basis = state && { work: state.work, against: againstIn(state, column) };
    const about = { student: student.id, name: student.name, column: column.heading };
    const mark = this.record.add({ kind: "mark", ...about, value: value || null, from: place, ...basis }, replaces);
    if (!state) this.#undated.set(mark, offer);
  }

  /** The entries that a cell stands for from now on, where its row's own state does not say. */
  #nowShown({ offer }: Outcome): Mark[] {
    const { student, column, value, state, shown, history, isTouched } = offer;
    if (!isTouched) return shown.filter((mark) => !state?.shows(mark));
    const agrees = (mark: Mark): boolean => isSame(mark.value ?? "", value);
    const current = this.#marks(student, column.heading).filter(agrees);
    return current.length > 0 ? current : history.filter(agrees).slice(-1);
  }
}
