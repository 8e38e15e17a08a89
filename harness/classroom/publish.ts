// Makes everything that people read from what is stored. It runs no student's code.
import { readFileSync } from "node:fs";
import { classPage } from "../report/class-page.js";
import { gradebook } from "../report/gradebook.js";
import { studentPage } from "../report/student-page.js";
import type { ClassResult, GradebookRow } from "../result/class-result.js";
import { classFlags } from "./class-flags.js";
import { markChanges, publishedMarkOf } from "./mark-changes.js";
import { ClassMarker } from "./marked-student.js";
import { type Plan, studentsOfShard } from "./plan.js";
import type { ResultsFolder } from "./results-folder.js";
import { unresolvedInClass } from "./staff/class-rulings.js";
import { type PublishedMark, workOf } from "./store.js";
import type { Student } from "./students.js";
import { uploadsOf } from "./uploads.js";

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
  untimed: number;
}

function writePages(
  { store, files }: ResultsFolder,
  plan: Plan,
  marker: ClassMarker,
  faults: ReadonlyMap<string, string>,
): Rows {
  const made: Rows = { rows: new Map(), marks: [], untimed: 0 };
  for (const student of studentsOfShard(plan)) {
    const graded = student.handIn && store.readResult(student.id, plan.stored);
    const { row, untimed } = marker.mark(student, { graded, fault: faults.get(student.id) });
    made.untimed += Number(untimed);
    made.rows.set(student, row);
    const people = student.rosterRows.map(({ name, handles }) => ({ name, handles }));
    made.marks.push({ ...publishedMarkOf(row, graded), people });
    if (!graded || !row.page) continue;
    const isRemarked = ([path]: [string, string]): boolean =>
      row.remarks?.some(({ lines }) => lines?.file === path) ?? false;
    const shown = {
      ...graded.files,
      ...Object.fromEntries(Object.entries(graded.otherFiles ?? {}).filter(isRemarked)),
    };
    files.write(row.page, studentPage({ ...row, result: graded.result, files: shown }));
  }
  return made;
}

/** Saves the record, and shows it in marks.csv unless someone has edited that. It tells whether it did. */
function saveStaffsWork({ store, files, record }: ResultsFolder, { stored, sheets }: Plan): boolean {
  const currentWork = (id: string): string | undefined => {
    const graded = store.readResult(id, stored);
    return graded && workOf(graded);
  };
  record.save(currentWork);
  if (!files.isFree("marks.csv")) return false;
  files.write("marks.csv", sheets.export(files.pathOf("marks.csv"), stored.manifest));
  // The record may say what the sheet shows only once the sheet does show it.
  record.save(currentWork);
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
  const hasNewSheet = saveStaffsWork(folder, plan);
  const marker = new ClassMarker(plan, record);
  const { rows, marks, untimed } = writePages(folder, plan, marker, faults);
  const uploads = await uploadsOf(rows, { ...plan, manifest }, (page) => readFileSync(files.pathOf(page)));
  const result: ClassResult = {
    title: manifest.title,
    rows: [...rows.values()],
    flags: [
      ...marker.rulings.conflicts,
      ...unresolvedInClass([...classFlags(folder, plan, untimed), ...uploads.flags], record),
    ],
    changes: markChanges(store.readPublished() ?? [], marks, manifest),
  };
  const outputs = new Map([["gradebook.csv", gradebook(result.rows, manifest)], ...uploads.files]);
  outputs.set("index.html", classPage(result, manifest));
  for (const [name, content] of outputs) files.write(name, content);
  const current = new Set([...outputs.keys(), ...result.rows.map(({ page }) => page)]);
  for (const name of files.names) if (!current.has(name) && name !== "marks.csv") files.remove(name);
  store.writePublished(marks, record.markings);
  return {
    ...result,
    written: [...outputs.keys(), ...(hasNewSheet ? ["marks.csv"] : [])],
    rosterColumn: roster?.table.header.cells[roster.gradeColumn],
    uploadSteps: uploads.steps,
    notices,
    hasFaults: faults.size > 0 || result.rows.some(({ status }) => status === "not graded"),
  };
}
