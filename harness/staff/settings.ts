// The deadline and the roster: given once, and then remembered until they are changed or forgotten.
import type { DateTime } from "luxon";
import type { Manifest } from "../assignment/manifest-schema.js";
import { UsageError } from "../errors.js";
import { deadlineOf } from "../gradebook/lateness.js";
import { findColumn, readRosterTable, rosterFrom } from "../platforms/rosters/read-roster.js";
import type { Roster } from "../platforms/rosters/roster.js";
import type { ResultsFolder } from "../results-folder/results-folder.js";
import { listed } from "../words.js";
import type { Entry } from "./facts.js";
import type { StaffOptions } from "./options.js";

export interface Settings {
  deadline?: DateTime;
  roster?: Roster;
}

type RosterValue = NonNullable<Entry<"roster">["value"]>;

function contentOf({ table, column }: RosterValue): string {
  return JSON.stringify([table.header.cells, table.rows.map(({ cells }) => cells), column]);
}

function rememberDeadline({ record, notices }: ResultsFolder, options: StaffOptions): string | undefined {
  const entries = record.current("deadline");
  const values = [...new Set(entries.flatMap(({ value }) => value ?? []))];
  const [was, given] = [listed(values), options.deadline?.trim()];
  if (given !== undefined && given !== was) {
    record.add({ kind: "deadline", value: given }, entries);
    notices.push(was ? `Deadline: changed from ${was} to ${given}.` : `Deadline: ${given}, which is now remembered.`);
  }
  if (given !== undefined || values.length === 0) return given;
  if (options.forget?.includes("deadline")) {
    record.add({ kind: "deadline", value: null }, entries);
    notices.push(`Deadline: ${was} is forgotten.`);
    return undefined;
  }
  if (values.length > 1)
    throw new UsageError(`Staff have given different deadlines: ${was}. Give the right one as --deadline.`);
  notices.push(`Deadline: ${was}, as remembered. Change it with --deadline, or clear it with --forget deadline.`);
  return was;
}

async function rememberRoster(
  { record, notices }: ResultsFolder,
  options: StaffOptions,
): Promise<RosterValue | undefined> {
  const entries = record.current("roster");
  const values = entries.flatMap(({ value }) => value ?? []);
  const forgets = options.forget?.includes("roster");
  const [was] = forgets ? [] : values;
  const isDisputed = !forgets && new Set(values.map(contentOf)).size > 1;
  if (isDisputed && options.roster === undefined) {
    const paths = listed(values.map(({ table }) => table.path));
    throw new UsageError(`Staff have given different rosters: ${paths}. Give the right one as --roster.`);
  }
  const table = options.roster === undefined ? was?.table : await readRosterTable(options.roster);
  if (!table) {
    if (values[0]) record.add({ kind: "roster", value: null }, entries);
    if (values[0]) notices.push(`Roster: ${values[0].table.path} is forgotten.`);
    return undefined;
  }
  const oldColumn = was?.column !== undefined && findColumn(table, was.column) !== undefined ? was.column : undefined;
  const value = { table, column: options.rosterColumn ?? oldColumn };
  if (!was || isDisputed || contentOf(was) !== contentOf(value)) {
    record.add({ kind: "roster", value }, entries);
    notices.push(`Roster: ${table.path}, which ${was ? "replaces the one given before" : "is now remembered"}.`);
  } else if (options.roster === undefined) {
    const day = entries[0]?.when.slice(0, 10);
    notices.push(
      `Roster: ${table.path}, as it was on ${day}. Give a newer one with --roster, or clear it with --forget roster.`,
    );
  }
  return value;
}

export async function settingsOf(folder: ResultsFolder, manifest: Manifest, options: StaffOptions): Promise<Settings> {
  const deadline = deadlineOf(manifest, rememberDeadline(folder, options));
  const roster = await rememberRoster(folder, options);
  return { deadline, roster: roster && rosterFrom(roster.table, roster.column, manifest) };
}
