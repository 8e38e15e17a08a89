// Everything that a run settles before it grades, so that a mistake in what staff gave costs no waiting.

import { mendedResult } from "../gradebook/mended-result.js";
import { type Student, studentsOf } from "../gradebook/students.js";
import { uploadNames } from "../platforms/uploads.js";
import type { ResultsFolder } from "../results-folder/results-folder.js";
import { handInsOfShard, pageOf, type StoredClass } from "../results-folder/store.js";
import { rulingsIn } from "../staff/class-rulings.js";
import { forgetMarks, restoreMarks } from "../staff/forgetting.js";
import { noteBasisOfOlderEntries } from "../staff/older-entries.js";
import type { StaffOptions } from "../staff/options.js";
import { carryOverRenames } from "../staff/renames.js";
import type { Settings } from "../staff/settings.js";
import { readMarksSheet, type Sheet } from "../staff/sheets/marks-sheet.js";
import { SheetExchange } from "../staff/sheets/sheet-exchange.js";
import { rulingsFor } from "../staff/student-rulings.js";
import { type StudentState, stateOf } from "../staff/student-state.js";
import { count } from "../words.js";
import { withEarlierHandIns } from "./earlier-hand-ins.js";

export interface Plan extends Settings, Pick<StaffOptions, "confirm"> {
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

/** Gives the state of any student, by the results that the folder holds when it is asked. */
export function statesIn({ store, record }: ResultsFolder, stored: StoredClass): (id: string) => StudentState {
  const rulings = rulingsIn(record);
  const states = new Map<string, StudentState>();
  const stateFor = (id: string): StudentState => {
    const asGraded = store.readResult(id, stored);
    const entries = record.about(id).filter((entry) => record.isCurrent(entry));
    const graded = asGraded && mendedResult(asGraded, entries, { store, stored, rulings }).graded;
    return stateOf(graded, stored.manifest, rulingsFor(graded, rulings, []));
  };
  return (id) => states.get(id) ?? (states.set(id, stateFor(id)).get(id) as StudentState);
}

export function noteOlderEntries(folder: ResultsFolder): void {
  const { record, earlier } = folder;
  if (earlier) noteBasisOfOlderEntries(record, earlier.manifest, statesIn(folder, earlier));
}

/** The plan of a run that is given nothing new. */
export function planFor({ record, readings }: ResultsFolder, stored: StoredClass, settings: Settings): Plan {
  const students = studentsOf(stored.students, settings.roster);
  const sheets = new SheetExchange(record, readings, students);
  return { ...settings, stored, students, sheets, exportPending: false, flags: [] };
}

async function forgetOrRestore({ record, readings, notices }: ResultsFolder, options: StaffOptions): Promise<void> {
  if (options.restoreMarks) notices.push(...restoreMarks(record));
  if (!options.forget?.includes("marks")) return;
  notices.push(await forgetMarks(record, options));
  readings.forget();
}

/** Nothing that staff have said changes on the disk until the results are published. */
export async function planRun(
  folder: ResultsFolder,
  latest: StoredClass,
  settings: Settings,
  options: StaffOptions,
): Promise<Plan> {
  const { marks: paths = [], forget = [], exportPending = false, confirm } = options;
  const { record, earlier, notices } = folder;
  const stored = withEarlierHandIns(latest, folder, forget.includes("absent"));
  const plan = planFor(folder, stored, settings);
  const { students, sheets } = plan;
  const given: Sheet[] = [];
  for (const path of paths) given.push(await readMarksSheet(path, students, stored));
  const statesBefore = earlier && statesIn(folder, earlier);
  noteOlderEntries(folder);
  await forgetOrRestore(folder, options);
  carryOverRenames(record, stored);
  const remembered = record.standingMarks().length;
  if (remembered > 0)
    notices.push(`Staff marks: ${count(remembered, "cell")} remembered. Add or change them with --marks.`);
  const stateBefore = statesBefore && (({ id }: Student): StudentState => statesBefore(id));
  notices.push(...sheets.import(given, { refusesConflicts: true, stateBefore }));
  const pages = stored.students.map(({ id }) => pageOf(id));
  await folder.makeWayFor(["gradebook.csv", "index.html", ...uploadNames(students, settings.roster), ...pages]);
  // The run is about to change what those entries were made against, and may be stopped half way.
  record.save("basis");
  return { ...plan, exportPending, confirm, flags: given.flatMap(({ flags }) => flags) };
}
