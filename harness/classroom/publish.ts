// Makes everything that people read from what is stored. It runs no student's code.
import { readFileSync } from "node:fs";
import { groupBy } from "../collections.js";
import { truePath } from "../files/paths.js";
import { classPage } from "../report/class-page.js";
import { gradebook } from "../report/gradebook.js";
import { studentPage } from "../report/student-page.js";
import type { ClassResult, GradebookRow } from "../result/class-result.js";
import { count } from "../words.js";
import { markChanges, publishedMarkOf } from "./mark-changes.js";
import type { Plan } from "./plan.js";
import type { ResultsFolder } from "./results-folder.js";
import { rowOf } from "./rows.js";
import { columnsOf } from "./staff/marks-columns.js";
import { staffMarksOf } from "./staff/staff-marks.js";
import { handInsOfShard, type PublishedMark, workOf } from "./store.js";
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
  flags: string[];
}

function writePages({ store, files, record }: ResultsFolder, plan: Plan, faults: ReadonlyMap<string, string>): Rows {
  const { stored, students } = plan;
  const columns = columnsOf(stored.manifest);
  const inShard = new Set(handInsOfShard(stored.students, stored.shard).map(({ id }) => id));
  const made: Rows = { rows: new Map(), marks: [], flags: [] };
  let untimedCount = 0;
  for (const student of students.filter(({ handIn }) => (handIn ? inShard.has(handIn.id) : stored.shard.of === 1))) {
    const graded = student.handIn && store.readResult(student.id, stored);
    const staff = staffMarksOf(student, graded && workOf(graded), record, columns);
    const { untimed, ...row } = rowOf(student, { graded, fault: faults.get(student.id), staff: staff.entry }, plan);
    row.flags.push(...staff.flags);
    untimedCount += Number(untimed ?? 0);
    made.rows.set(student, row);
    const people = student.rosterRows.map(({ name, handles }) => ({ name, handles }));
    made.marks.push({ ...publishedMarkOf(row, graded), people });
    if (graded && row.page) files.write(row.page, studentPage({ ...row, result: graded.result, files: graded.files }));
  }
  if (untimedCount > 0)
    made.flags.push(
      `Nothing trustworthy says when ${count(untimedCount, "submission")} came in, so none of those counts as late. Give Moodle's worksheet as --roster, or put times in the marks sheet.`,
    );
  return made;
}

/** Staff's work that is not in the gradebook. */
function uncountedMarks({ record, files }: ResultsFolder, { students, sheets }: Plan): string[] {
  const ownSheet = truePath(files.pathOf("marks.csv"));
  const otherSheets = sheets.rememberedPaths().filter((path) => path !== ownSheet);
  const suspects = files.isFree("marks.csv") ? otherSheets : [ownSheet, ...otherSheets];
  const edited = suspects.filter((path) => !sheets.isUpToDate(path));
  const ids = new Set(students.flatMap(({ id, otherIds }) => [id, ...otherIds]));
  const orphans = record.standingMarks().filter(({ student }) => !ids.has(student));
  return [
    ...edited.map(
      (path) => `${path} has been edited, and was kept, but its marks were not read. Give it with --marks.`,
    ),
    ...[...groupBy(orphans, ({ student }) => student)].map(
      ([id, [first]]) => `Staff marks for ${first?.name} (${id}) are kept, but nobody in the class has that id now.`,
    ),
  ];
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
  const { rows, marks, flags } = writePages(folder, plan, faults);
  const uploads = await uploadsOf(rows, { ...plan, manifest }, (page) => readFileSync(files.pathOf(page)));
  const result: ClassResult = {
    title: manifest.title,
    rows: [...rows.values()],
    flags: [
      ...stored.skipped,
      ...plan.flags,
      ...record.flags,
      ...uncountedMarks(folder, plan),
      ...flags,
      ...uploads.flags,
    ],
    changes: markChanges(store.readPublished() ?? [], marks, manifest),
  };
  const outputs = new Map([["gradebook.csv", gradebook(result.rows, manifest)], ...uploads.files]);
  outputs.set("index.html", classPage(result, manifest));
  for (const [name, content] of outputs) files.write(name, content);
  const current = new Set([...outputs.keys(), ...result.rows.map(({ page }) => page)]);
  for (const name of files.names) if (!current.has(name) && name !== "marks.csv") files.remove(name);
  store.writePublished(marks);
  return {
    ...result,
    written: [...outputs.keys(), ...(hasNewSheet ? ["marks.csv"] : [])],
    rosterColumn: roster?.table.header.cells[roster.gradeColumn],
    uploadSteps: uploads.steps,
    notices,
    hasFaults: faults.size > 0 || result.rows.some(({ status }) => status === "not graded"),
  };
}
