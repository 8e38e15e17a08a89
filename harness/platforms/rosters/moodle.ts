// Moodle's grading worksheet. Its headings are translated, so its columns are found by position and content.
import { UsageError } from "../../errors.js";
import { readPlatformTimes } from "../../spreadsheets/dates.js";
import { cellAt, cellReader, parseNumber, plain, type Table } from "../../spreadsheets/table.js";
import type { Roster, RosterRow } from "./roster.js";

const PARTICIPANT = /^[^\d#]+?(\d+)$/;
/** The answers to "Grade can be changed" that mean no. */
const NO =
  /^(no|nein|non|nee|nao|nie|ne|nej|nei|ei|nem|nu|hayır|tidak|khong|нет|ні|οχι|いいえ|否|아니오|아니요|لا|לא)$/;

/** Where each thing is. A column that is absent is -1. */
interface Layout {
  name: number;
  grade: number;
  maximum: number;
  due: number;
  changeable: number;
  submitted: number;
  comments: number;
  /** The columns between the name and the grade, where the status, the group and any identities are. */
  details: number[];
}

/** In every language, the first column is a word and a number. */
export function isMoodle(cells: string[], below: string[][]): boolean {
  const identifiers = below.filter((row) => row.join("").trim() !== "").map((row) => row[0] ?? "");
  const isHeading = cells.filter(Boolean).length > 4 && !PARTICIPANT.test(cells[0] ?? "");
  const translated = isHeading && identifiers.length > 0 && identifiers.every((cell) => PARTICIPANT.test(cell));
  return cells.map(plain).includes("identifier") || translated;
}

function cellsIn({ rows }: Table, place: number): string[] {
  return rows.map((row) => cellAt(row, place));
}

function englishLayout({ header }: Table, named: number | undefined): Layout {
  const placeOf = (heading: string): number => header.cells.map(plain).indexOf(plain(heading));
  return {
    name: placeOf("full name"),
    grade: named ?? placeOf("grade"),
    maximum: placeOf("maximum grade"),
    due: placeOf("due date"),
    changeable: placeOf("grade can be changed"),
    submitted: placeOf("last modified (submission)"),
    comments: placeOf("feedback comments"),
    details: [placeOf("status"), placeOf("group")].filter((place) => place >= 0),
  };
}

function translatedLayout(table: Table, named: number | undefined): Layout {
  const places = [...table.header.cells.keys()];
  const isMaximum = (place: number): boolean =>
    new Set(cellsIn(table, place)).size === 1 && (parseNumber(cellsIn(table, place)[0] ?? "") ?? 0) > 0;
  const isDate = (cell: string): boolean => cell === "-" || (cell.length < 60 && /\d{4}.*\d\D{1,3}\d\d/.test(cell));
  const dates = places.filter((place) => cellsIn(table, place).every(isDate));
  // The grade stands just before the maximum grade, which is the same number in every row.
  const maxima = places.filter((place) => isMaximum(place) && !isMaximum(place + 1));
  const beforeDates = maxima.filter((place) => dates.some((date) => date > place));
  const grade = named ?? ((beforeDates.length > 0 ? beforeDates : maxima).at(-1) ?? 0) - 1;
  // After it come the times when the work and the grade were last changed. Only the second is always there.
  const [first = -1, second] = dates.filter((place) => place > grade);
  const graded = second ?? first;
  // Under blind marking there are no names, and the second column is the status, which repeats.
  const hasNames = new Set(cellsIn(table, 1)).size > table.rows.length / 2;
  return {
    name: hasNames ? 1 : -1,
    grade,
    maximum: grade + 1,
    // Before it may come three dates: from when work is taken, when it is due, and the cut-off.
    due: dates.find((place) => place < grade && dates.includes(place - 1) && dates.includes(place + 1)) ?? -1,
    changeable: first > grade + 2 ? first - 1 : -1,
    submitted: second === undefined ? -1 : first,
    comments: graded > 0 && graded + 1 < places.length ? graded + 1 : -1,
    details: places.filter((place) => place > (hasNames ? 1 : 0) && place < grade && !dates.includes(place)),
  };
}

/** The part of a status that holds a date, as in "Submitted for grading - Extension granted until: Monday, 10 March…". */
function extensionIn(details: string[]): string {
  const parts = details.flatMap((cell) => cell.split(" - "));
  return parts.find((part) => /\b20\d\d(?!\d).*\d\d?[:.h ]+\d\d/.test(part))?.replace(/^\D*[:：]/, "") ?? "";
}

function rosterRowsIn(table: Table, layout: Layout, isEnglish: boolean): RosterRow[] {
  const cell = cellReader(table);
  const details = table.rows.map((row) => layout.details.map((place) => cellAt(row, place)));
  const extensions = details.map(extensionIn);
  const size = table.rows.length;
  const times = readPlatformTimes([...cellsIn(table, layout.submitted), ...cellsIn(table, layout.due), ...extensions]);
  return table.rows.map((row, index): RosterRow => {
    const id = PARTICIPANT.exec(cell(row, "identifier") || (row.cells[0] ?? ""))?.[1];
    if (id === undefined)
      throw new UsageError(
        `${table.path}, row ${row.number}, column "Identifier": this should be like "Participant 482". Download the worksheet again.`,
      );
    const status = cell(row, "status");
    const email = isEnglish ? cell(row, "email address") : details[index]?.find((text) => /^\S+@\S+$/.test(text));
    return {
      id,
      name: (row.cells[layout.name] ?? "").trim().replace(/^'(?=[=+@-])/, ""),
      handles: [email?.replace(/@.*/, "") ?? "", cell(row, "username"), cell(row, "id number")],
      row,
      submitted: times[index],
      due: times[2 * size + index] ?? times[size + index],
      late: /\blate\b/i.test(status),
      extended: /extension/i.test(status) || extensions[index] !== "",
      draft: isEnglish ? /^draft/i.test(status) : "unknown",
      locked: NO.test(plain(row.cells[layout.changeable] ?? "").normalize()),
    };
  });
}

export function moodleRoster(table: Table, named: number | undefined): Roster {
  const { header, rows, path } = table;
  const headings = header.cells.map(plain);
  if (headings.includes("scale"))
    throw new UsageError(
      `${path} grades with a scale. Set the Moodle assignment's grade type to points, and download the worksheet again.`,
    );
  const isEnglish = headings.includes("identifier") && headings.includes("grade");
  const layout = isEnglish ? englishLayout(table, named) : translatedLayout(table, named);
  if (layout.grade < 1)
    throw new UsageError(`${path}: cannot tell which column is the grade. Name it with --roster-column.`);
  const [most = ""] = cellsIn(table, layout.maximum);
  const outOf = parseNumber(most);
  if (most && outOf === undefined)
    throw new UsageError(
      `${path}, row ${rows[0]?.number}: the maximum grade "${most}" is not a number. Download the worksheet again.`,
    );
  return {
    platform: "moodle",
    table,
    rosterRows: rosterRowsIn(table, layout, isEnglish),
    gradeColumn: layout.grade,
    commentColumn: layout.comments > 0 ? layout.comments : undefined,
    groupColumns: layout.details,
    keptColumns: [...headings.keys()],
    outOf,
  };
}
