// Tells which platform a roster is from.
import type { Manifest } from "../../assignment/manifest-schema.js";
import { UsageError } from "../../errors.js";
import { plain, readTables, type Table } from "../../spreadsheets/table.js";
import { listed } from "../../words.js";
import { brightspaceRoster, canvasRoster, isBrightspace, isCanvas, titleIn } from "./gradebook-exports.js";
import { isMoodle, moodleRoster } from "./moodle.js";
import type { Roster } from "./roster.js";

export async function readRosterTable(path: string): Promise<Table> {
  const wanted =
    'the "Identifier" column of Moodle\'s grading worksheet, the "Student" and "ID" of Canvas\'s gradebook export, ' +
    'or the "OrgDefinedId" or "Username" of Brightspace\'s';
  const isHeader = (cells: string[], below: string[][]): boolean =>
    isBrightspace(cells) || isCanvas(cells) || isMoodle(cells, below);
  const [table] = await readTables(path, isHeader, wanted);
  return table;
}

export function findColumn({ header }: Table, name: string): number | undefined {
  const place = header.cells.findIndex((heading) => [heading, titleIn(heading)].map(plain).includes(plain(name)));
  return place < 0 ? undefined : place;
}

/** `column` is the heading of the column to fill in, where the user has named it. */
export function rosterFrom(table: Table, column: string | undefined, manifest: Manifest): Roster {
  const { cells } = table.header;
  const named = column === undefined ? undefined : findColumn(table, column);
  if (column !== undefined && named === undefined)
    throw new UsageError(`${table.path} has no column "${column}". It has ${listed(cells)}.`);
  if (isBrightspace(cells)) return brightspaceRoster(table, named, manifest);
  return isCanvas(cells) ? canvasRoster(table, named, manifest) : moodleRoster(table, named);
}
