import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { UsageError } from "../errors.js";
import { classPage } from "../report/class-page.js";
import { gradebook } from "../report/gradebook.js";
import { studentPage } from "../report/student-page.js";
import type { ClassResult, Row } from "../result/class-result.js";
import { zipOf } from "../submission/write-zip.js";
import { count } from "../words.js";
import { isUnedited, marksSheet } from "./marks-sheet.js";
import { filledRoster, type RosterMark } from "./roster-fill.js";
import { rowOf } from "./rows.js";
import type { Member, Sheets } from "./sheets.js";
import { type Store, type StoredClass, studentsOfShard, writeWhole } from "./store.js";
import { parseNumber, type TableRow } from "./table.js";

export interface Published extends ClassResult {
  /** The files for people, by their names in the results folder. */
  written: string[];
  /** The heading of the roster's column that was filled in. */
  rosterColumn?: string;
}

function rosterMarks(rows: Map<Member, Row>, { options }: Sheets, flags: string[]): Map<TableRow, RosterMark> {
  const marks = new Map<TableRow, RosterMark>();
  for (const [{ enrolled }, { mark, status, comment }] of rows) {
    const ready = status === "final" || (status === "pending" && options.exportPending);
    for (const { row } of enrolled)
      marks.set(row, { total: ready ? mark?.total : undefined, outOf: mark?.outOf ?? 0, comment });
  }
  const held = [...rows].filter(([{ enrolled }, { status }]) => status === "pending" && enrolled.length > 0).length;
  if (held > 0 && !options.exportPending) {
    flags.push(
      `${count(held, "total")} left out of the roster, because marks are pending. Give --marks, or --export-pending to fill them in as they stand.`,
    );
  }
  return marks;
}

/** Each page in the folder that Moodle expects. It splits the folder's name at its underscores. */
function* feedbackFiles(rows: Map<Member, Row>, sheets: Sheets, out: string): Iterable<[string, Buffer]> {
  for (const [{ student, enrolled, name }, { page }] of rows) {
    const id =
      student?.source === "moodle" ? student.id : sheets.roster?.platform === "moodle" ? enrolled[0]?.id : undefined;
    if (page && /^\d+$/.test(id ?? ""))
      yield [
        `${name.replace(/[_/\\:]|^\.+/g, " ").trim()}_${id}_assignsubmission_file_/feedback.html`,
        readFileSync(join(out, page)),
      ];
  }
}

async function writePages(
  store: Store,
  stored: StoredClass,
  sheets: Sheets,
  faults: ReadonlyMap<string, string>,
  flags: string[],
): Promise<Map<Member, Row>> {
  const ours = new Set(studentsOfShard(stored.students, stored.shard).map(({ id }) => id));
  const rows = new Map<Member, Row>();
  let untimedCount = 0;
  for (const member of sheets.members.filter(({ student }) =>
    student ? ours.has(student.id) : stored.shard.of === 1,
  )) {
    const graded = member.student && store.readResult(member.id, stored);
    const { untimed, ...row } = rowOf(member, graded, faults.get(member.id), stored.manifest, sheets);
    untimedCount += Number(untimed ?? 0);
    rows.set(member, row);
    if (graded && row.page)
      await writeWhole(join(store.out, row.page), studentPage({ ...row, result: graded.result, files: graded.files }));
  }
  if (untimedCount > 0) {
    flags.push(
      `Nothing trustworthy says when ${count(untimedCount, "submission")} came in, so none of those counts as late. Give Moodle's worksheet, downloaded in English, as --roster; or put times in the marks sheet.`,
    );
  }
  const current = new Set([...rows.values()].map(({ page }) => page));
  for (const name of readdirSync(join(store.out, "students"))) {
    if (/-[\da-f]{8}\.html$/.test(name) && !current.has(`students/${name}`)) rmSync(join(store.out, "students", name));
  }
  return rows;
}

const REWRITTEN = ["gradebook.csv", "roster-filled.csv", "feedback.zip", "index.html"];

/** Our files are written afresh on each run, so none of them can be an input, or somebody else's. */
export function refuseOverwriting(out: string, inputs: (string | undefined)[]): void {
  const clash = inputs.find((input) => input && REWRITTEN.some((name) => resolve(input) === resolve(out, name)));
  if (clash)
    throw new UsageError(`${clash} is written afresh on each run. Give a copy of it that is kept somewhere else.`);
  const foreign = existsSync(join(out, "stored")) ? undefined : REWRITTEN.find((name) => existsSync(join(out, name)));
  if (foreign)
    throw new UsageError(
      `${out} is not a results folder, and its ${foreign} would be overwritten. Choose another --out.`,
    );
}

/** Makes everything that people read from what is stored. It runs no student's code. */
export async function publish(
  store: Store,
  stored: StoredClass,
  sheets: Sheets,
  faults: ReadonlyMap<string, string> = new Map(),
): Promise<Published> {
  const { manifest } = stored;
  const { roster, options } = sheets;
  const flags = [...stored.skipped, ...sheets.marks.flags];
  const rows = await writePages(store, stored, sheets, faults, flags);
  const files = new Map<string, string | Buffer>([["gradebook.csv", gradebook([...rows.values()], manifest)]]);

  const sheet = join(store.out, "marks.csv");
  if (isUnedited(sheet)) files.set("marks.csv", marksSheet(sheets.members, manifest));
  else if (options.marks === undefined)
    flags.push("marks.csv has been edited, and was kept, but its marks were not read. Give it with --marks.");
  if (roster) {
    const marks = rosterMarks(rows, sheets, flags);
    const ours = [...marks.values()].find(({ outOf }) => outOf > 0)?.outOf;
    if (roster.outOf && ours && roster.outOf !== ours)
      flags.push(
        `The roster is out of ${roster.outOf} and the assignment is out of ${ours}, so the roster's marks are scaled.`,
      );
    const replaced = [...marks].filter(
      ([{ cells }, { total }]) => total !== undefined && parseNumber(cells[roster.gradeColumn] ?? "") !== undefined,
    );
    if (replaced.length > 0)
      flags.push(
        `The roster already had ${count(replaced.length, "grade")} in the column that was filled in. Uploading replaces them.`,
      );
    files.set("roster-filled.csv", filledRoster(roster, marks));
  } else rmSync(join(store.out, "roster-filled.csv"), { force: true });
  const feedback = roster?.platform === "moodle" ? [...feedbackFiles(rows, sheets, store.out)] : [];
  if (feedback.length > 0) files.set("feedback.zip", await zipOf(feedback));
  else rmSync(join(store.out, "feedback.zip"), { force: true });

  const result = { title: manifest.title, rows: [...rows.values()], flags };
  files.set("index.html", classPage(result, manifest));
  for (const [name, content] of files) await writeWhole(join(store.out, name), content);
  return { ...result, written: [...files.keys()], rosterColumn: roster?.table.header.cells[roster.gradeColumn] };
}
