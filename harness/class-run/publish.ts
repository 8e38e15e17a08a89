// Makes everything that people read from what is stored. It runs no student's code.
import { readFileSync } from "node:fs";
import { openAppealsOf } from "../gradebook/appeal-words.js";
import { classFlags } from "../gradebook/class-flags.js";
import { markChanges, publishedMarkOf } from "../gradebook/mark-changes.js";
import { type MarkedStudent, markedStudents } from "../gradebook/marked-student.js";
import { questionLines, type Waiting } from "../gradebook/open-questions.js";
import type { Student } from "../gradebook/students.js";
import { uploadsOf } from "../platforms/uploads.js";
import { classPage } from "../report/class-page.js";
import { gradebook } from "../report/gradebook.js";
import { studentPage } from "../report/student-page.js";
import type { ClassResult, GradebookRow } from "../result/class-result.js";
import type { ResultsFolder } from "../results-folder/results-folder.js";
import type { PublishedMark } from "../results-folder/store.js";
import { rulingsIn, unresolvedInClass } from "../staff/class-rulings.js";
import { confirmAll } from "../staff/confirming.js";
import { OWN_SHEET } from "../staff/sheets/sheets-read.js";
import { type Plan, statesIn } from "./plan.js";

export interface Published extends ClassResult {
  /** The files for people, by their names in the results folder. */
  written: string[];
  /** The heading of the roster's column that was filled in. */
  rosterColumn?: string;
  uploadSteps: string[];
  /** What the folder remembers, and what has changed in that. */
  notices: string[];
  /** Whether a fault of ours kept any work from being graded. */
  hasFaults: boolean;
}

interface Rows {
  rows: Map<Student, GradebookRow>;
  marks: PublishedMark[];
  waiting: Waiting[];
}

function writePage({ files }: ResultsFolder, { row, graded }: MarkedStudent): void {
  if (!graded || !row.page) return;
  const isRemarked = ([path]: [string, string]): boolean =>
    row.remarks?.some(({ lines }) => lines?.file === path) ?? false;
  const remarked = Object.entries(graded.otherFiles ?? {}).filter(isRemarked);
  const shown = { ...graded.files, ...Object.fromEntries(remarked) };
  files.write(row.page, studentPage({ ...row, result: row.result ?? graded.result, files: shown, isOfClass: true }));
}

function writePages(folder: ResultsFolder, everyone: Iterable<MarkedStudent>): Rows {
  const made: Rows = { rows: new Map(), marks: [], waiting: [] };
  for (const marked of everyone) {
    const { student, state, row, graded, ruled, doubts, untimed, isTimely } = marked;
    made.rows.set(student, row);
    made.marks.push(publishedMarkOf(row, graded));
    made.waiting.push({
      student,
      state,
      ruled,
      doubts,
      untimed,
      isTimely,
      appeals: openAppealsOf(marked, folder.store),
    });
    writePage(folder, marked);
  }
  return made;
}

function saveStaffsWork(folder: ResultsFolder, plan: Plan): void {
  const { record, readings, notices } = folder;
  const stateFor = statesIn(folder, plan.stored);
  plan.sheets.complete(({ id }) => stateFor(id));
  notices.push(...confirmAll(markedStudents(folder, plan), plan.confirm, record));
  record.save();
  readings.save();
}

/** Shows the record in marks.csv, unless someone has edited that. It tells whether it did. */
function writeSheet(folder: ResultsFolder, { sheets, stored }: Plan, marked: readonly Waiting[]): boolean {
  if (!folder.files.isFree(OWN_SHEET)) return false;
  const states = new Map(marked.map(({ student, state }) => [student, state]));
  const stateFor = statesIn(folder, stored);
  folder.files.write(
    OWN_SHEET,
    sheets.export(stored.manifest, (student) => states.get(student) ?? stateFor(student.id)),
  );
  return true;
}

export async function publish(
  folder: ResultsFolder,
  plan: Plan,
  faults: ReadonlyMap<string, string> = new Map(),
): Promise<Published> {
  const { store, files, record, notices } = folder;
  const { stored, roster } = plan;
  const { manifest } = stored;
  saveStaffsWork(folder, plan);
  const { rows, marks, waiting } = writePages(folder, markedStudents(folder, plan, faults));
  const hasNewSheet = writeSheet(folder, plan, waiting);
  const uploads = await uploadsOf(rows, { ...plan, manifest }, (page) => readFileSync(files.pathOf(page)));
  const { marks: before = [], history: earlier = [] } = store.readPublished() ?? {};
  const changes = markChanges(before, marks, manifest);
  const history = changes.length > 0 ? [{ when: new Date().toISOString(), changes }, ...earlier] : earlier;
  const result: ClassResult = {
    title: manifest.title,
    rows: [...rows.values()],
    flags: [
      ...rulingsIn(record).conflicts,
      ...unresolvedInClass([...classFlags(folder, plan), ...uploads.flags], record),
    ],
    questions: questionLines(waiting),
    changes,
    history,
  };
  const outputs = new Map([["gradebook.csv", gradebook(result.rows, manifest)], ...uploads.files]);
  outputs.set("index.html", classPage(result, manifest));
  for (const [name, content] of outputs) files.write(name, content);
  const current = new Set([...outputs.keys(), ...result.rows.map(({ page }) => page)]);
  for (const name of files.names) if (!current.has(name) && name !== OWN_SHEET) files.remove(name);
  store.writePublished({ marks, history, markings: record.markings });
  return {
    ...result,
    written: [...outputs.keys(), ...(hasNewSheet ? [OWN_SHEET] : [])],
    rosterColumn: roster?.table.header.cells[roster.gradeColumn],
    uploadSteps: uploads.steps,
    notices,
    hasFaults: faults.size > 0 || result.rows.some(({ status }) => status === "not graded"),
  };
}
