import { DateTime } from "luxon";
import type { Manifest } from "../assignment/manifest-schema.js";
import { UsageError } from "../errors.js";
import { markOf } from "../rubric/mark.js";
import { listed } from "../words.js";
import { parseNumber, plain, readTable, type Table, type TableRow } from "./table.js";

/** One student of the platform's own list. */
export interface Enrolled {
  id: string;
  name: string;
  group?: string;
  /** Other things that a folder or a zip may be named for: a login, an e-mail address. */
  handles: string[];
  row: TableRow;
  /** ISO times with no zone. */
  submitted?: string;
  due?: string;
  late?: boolean;
  extended?: boolean;
  draft?: boolean;
}

export interface Roster {
  platform: "moodle" | "canvas";
  table: Table;
  enrolled: Enrolled[];
  gradeColumn: number;
  /** The platform's own full marks, when it says. */
  outOf?: number;
}

const PARTICIPANT = /^\D+?(\d+)$/;

function isCanvas(cells: string[]): boolean {
  const headings = cells.map(plain);
  return headings.includes("id") && (headings.includes("student") || headings.includes("lastname"));
}

/** Moodle translates its headings, but in every language the first column is a word and a number. */
function isMoodle(cells: string[], below: string[][]): boolean {
  const identifiers = below.filter((row) => row.some(Boolean)).map((row) => row[0] ?? "");
  const translated =
    cells.filter(Boolean).length > 4 && identifiers.length > 0 && identifiers.every((cell) => PARTICIPANT.test(cell));
  return cells.map(plain).includes("identifier") || translated;
}

function reader({ header }: Table): (row: TableRow, heading: string) => string {
  const headings = header.cells.map(plain);
  return (row, heading) => row.cells[headings.indexOf(plain(heading))]?.trim() ?? "";
}

function moodleTime(cell: string): string | undefined {
  const text = cell.replace(/^[^,\d]+, /, "").replace(/\s/g, " ");
  const times = ["d MMMM yyyy, h:mm a", "d MMMM yyyy, H:mm", "MMMM d, yyyy, h:mm a"].map((format) =>
    DateTime.fromFormat(text, format, { zone: "UTC", locale: "en" }),
  );
  return times.find(({ isValid }) => isValid)?.toISO({ includeOffset: false, suppressMilliseconds: true }) ?? undefined;
}

function moodleRoster(table: Table, named: number | undefined): Roster {
  const { header, rows, path } = table;
  const cell = reader(table);
  const headings = header.cells.map(plain);
  const sameNumber = (_heading: string, place: number): boolean =>
    rows.every(({ cells }) => (parseNumber(cells[place] ?? "") ?? 0) > 0 && cells[place] === rows[0]?.cells[place]);
  const english = headings.includes("identifier") && headings.includes("grade");
  if (headings.includes("scale"))
    throw new UsageError(
      `${path} grades with a scale. Set the Moodle assignment's grade type to points, and download the worksheet again.`,
    );
  // The grade stands just before the maximum grade, which is the same number in every row.
  const gradeColumn = named ?? (english ? headings.indexOf("grade") : headings.findLastIndex(sameNumber) - 1);
  if (gradeColumn < 1)
    throw new UsageError(`${path}: cannot tell which column is the grade. Name it with --roster-column.`);
  const enrolled = rows.map((row): Enrolled => {
    const id = PARTICIPANT.exec(cell(row, "identifier") || (row.cells[0] ?? ""))?.[1];
    if (id === undefined)
      throw new UsageError(
        `${path}, row ${row.number}, column "Identifier": this should be like "Participant 482". Download the worksheet again.`,
      );
    const status = cell(row, "status");
    return {
      id,
      name: english ? cell(row, "full name").replace(/^'(?=[=+@-])/, "") : (row.cells[1]?.trim() ?? ""),
      group: cell(row, "group") || undefined,
      handles: [cell(row, "email address").replace(/@.*/, ""), cell(row, "username"), cell(row, "id number")],
      row,
      submitted: moodleTime(cell(row, "last modified (submission)")),
      due: moodleTime(/extension granted until:? (.*?[ap]m)/i.exec(status)?.[1] ?? cell(row, "due date")),
      late: /\blate\b/i.test(status),
      extended: /extension/i.test(status),
      draft: /^draft/i.test(status),
    };
  });
  const most = rows[0] && (cell(rows[0], "maximum grade") || (english ? "" : rows[0].cells[gradeColumn + 1]));
  const outOf = parseNumber(most ?? "");
  if (most && outOf === undefined) {
    throw new UsageError(
      `${path}, row ${rows[0]?.number}: the maximum grade "${most}" is not a number. Download the worksheet again.`,
    );
  }
  return { platform: "moodle", table, enrolled, gradeColumn, outOf };
}

function canvasRoster(table: Table, named: number | undefined, { id, title }: Manifest, outOf: number): Roster {
  const { header, rows, path } = table;
  const cell = reader(table);
  const possible = rows.find(({ cells }) => cells.map(plain).includes("pointspossible"));
  const pointsOf = (place: number): number | undefined => parseNumber(possible?.cells[place] ?? "");
  const assignments = header.cells.flatMap((heading, place) => (/\(\d+\)\s*$/.test(heading) ? place : []));
  const titleOf = (place: number): string => plain(header.cells[place]?.replace(/\(\d+\)\s*$/, "") ?? "");
  const names = [title, id].map(plain);
  // A looser guess is made only for an empty column, where a wrong one can overwrite nothing.
  const empty = assignments.filter((place) =>
    rows.every((row) => row === possible || parseNumber(row.cells[place] ?? "") === undefined),
  );
  const guesses = [
    assignments,
    assignments.filter((place) => names.includes(titleOf(place))),
    empty.filter((place) => names.some((name) => titleOf(place).includes(name))),
    empty.filter((place) => pointsOf(place) === outOf),
  ];
  const gradeColumn = named ?? guesses.find(({ length }) => length === 1)?.[0];
  if (gradeColumn === undefined) {
    const choices =
      listed(
        assignments.map((place) => `"${header.cells[place]}"`),
        "or",
      ) || "it has none yet, so make the assignment in Canvas first";
    throw new UsageError(
      `${path}: cannot tell which column is this assignment. Name it with --roster-column: ${choices}.`,
    );
  }
  const enrolled = rows
    .filter((row) => cell(row, "id") !== "" && !/^Student, Test$/i.test(cell(row, "student")))
    .map(
      (row): Enrolled => ({
        id: cell(row, "id"),
        name: cell(row, "student") || `${cell(row, "lastname")}, ${cell(row, "firstname")}`,
        handles: [cell(row, "sis login id").replace(/@.*/, ""), cell(row, "sis user id")],
        row,
      }),
    );
  return { platform: "canvas", table, enrolled, gradeColumn, outOf: pointsOf(gradeColumn) };
}

export function readRoster(path: string, manifest: Manifest, column: string | undefined): Roster {
  const wanted =
    'the "Identifier" column of Moodle\'s grading worksheet, or the "Student" and "ID" of Canvas\'s gradebook export';
  const table = readTable(path, (cells, below) => isCanvas(cells) || isMoodle(cells, below), wanted);
  const named = table.header.cells.findIndex((heading) =>
    [heading, heading.replace(/\(\d+\)\s*$/, "")].map(plain).includes(plain(column ?? "")),
  );
  if (column !== undefined && named < 0)
    throw new UsageError(`${path} has no column "${column}". It has ${listed(table.header.cells)}.`);
  const place = column === undefined ? undefined : named;
  const { outOf } = markOf({ problems: [], requirements: [] }, manifest);
  return isCanvas(table.header.cells) ? canvasRoster(table, place, manifest, outOf) : moodleRoster(table, place);
}
