// Everything that a run settles before it grades, so that a mistake in what staff gave costs no waiting.
import { count } from "../words.js";
import type { ResultsFolder } from "./results-folder.js";
import { readMarksSheet, type Sheet } from "./staff/marks-sheet.js";
import type { StaffOptions } from "./staff/options.js";
import type { Settings } from "./staff/settings.js";
import { SheetExchange } from "./staff/sheet-exchange.js";
import { handInsOfShard, pageOf, type StoredClass } from "./store.js";
import { type Student, studentsOf, withEarlierHandIns } from "./students.js";
import { uploadNames } from "./uploads.js";

export interface Plan extends Settings {
  stored: StoredClass;
  students: Student[];
  sheets: SheetExchange;
  exportPending: boolean;
  /** What a person should look at in the sheets. */
  flags: string[];
}

/** A shard has only its own share of the class. Those who handed nothing in are in no shard. */
export function studentsOfShard({ stored, students }: Plan): Student[] {
  const inShard = new Set(handInsOfShard(stored.students, stored.shard).map(({ id }) => id));
  return students.filter(({ handIn }) => (handIn ? inShard.has(handIn.id) : stored.shard.of === 1));
}

function forgetMarks({ record, notices }: ResultsFolder): void {
  const marks = record.standingMarks();
  for (const mark of marks) {
    const { student, name, column } = mark;
    record.add({ kind: "mark", student, name, column, value: null }, [mark]);
  }
  for (const sheet of record.current("sheet").filter(({ value }) => value !== null))
    record.add({ kind: "sheet", path: sheet.path, relativePath: sheet.relativePath, value: null }, [sheet]);
  notices.push(`Staff marks: ${count(marks.length, "cell")} forgotten.`);
}

/** The plan of a run that is given nothing new. */
export function planFor({ record, out }: ResultsFolder, stored: StoredClass, settings: Settings): Plan {
  const students = studentsOf(stored.students, settings.roster);
  const sheets = new SheetExchange(record, students, out);
  return { ...settings, stored, students, sheets, exportPending: false, flags: [] };
}

/** Nothing that is remembered changes on the disk until the results are published. */
export async function planRun(
  folder: ResultsFolder,
  latest: StoredClass,
  settings: Settings,
  { marks: paths = [], forget = [], exportPending = false }: StaffOptions,
): Promise<Plan> {
  const stored = withEarlierHandIns(latest, folder, forget.includes("absent"));
  const plan = planFor(folder, stored, settings);
  const { students, sheets } = plan;
  const given: Sheet[] = [];
  for (const path of paths) given.push(await readMarksSheet(path, students, stored.manifest));
  if (forget.includes("marks")) forgetMarks(folder);
  const remembered = folder.record.standingMarks().length;
  if (remembered > 0)
    folder.notices.push(
      `Staff marks: ${count(remembered, "cell")} remembered. Add or change them with --marks, or clear them with --forget marks.`,
    );
  if (given.length > 0) folder.notices.push(sheets.import(given));
  const pages = stored.students.map(({ id }) => pageOf(id));
  await folder.makeWayFor(["gradebook.csv", "index.html", ...uploadNames(students, settings.roster), ...pages]);
  return { ...plan, exportPending, flags: given.flatMap(({ flags }) => flags) };
}
