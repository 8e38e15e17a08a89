// The marks sheet: the table that staff fill in.

import { distance } from "fastest-levenshtein";
import type { Manifest } from "../../assignment/manifest-schema.js";
import { digest } from "../../digest.js";
import { UsageError } from "../../errors.js";
import { readIfPresent } from "../../files/paths.js";
import type { Student } from "../../gradebook/students.js";
import { inert, spreadsheet } from "../../report/spreadsheet.js";
import type { StoredClass } from "../../results-folder/store.js";
import { type DateRead, readDates } from "../../spreadsheets/dates.js";
import { cellAt, plain, readTables, type Table, type TableRow } from "../../spreadsheets/table.js";
import { nearest } from "../../words.js";
import { columnsWithFormerParts, headingsOf } from "../renames.js";
import { BadCell, type Column, columnsOf } from "./columns.js";
import { type RowState, rowStateIn } from "./row-state.js";

/** One student's cell in one of our columns. */
export interface Cell {
  student: Student;
  column: Column;
  /** Empty when the cell is blank. */
  value: string;
  /** The file and the row. */
  place: string;
  /** Absent in a sheet that was made by hand. */
  state?: RowState;
}

export interface Sheet {
  path: string;
  digest: string;
  cells: Cell[];
  flags: string[];
}

/** The last heading carries the version, since a spreadsheet keeps nothing else through a save. */
const VERSION_HEADING = /^dicegrademarks(\d+)$/;
const VERSION = 2;
const MOST_MISTAKES = 10;

export function marksSheet(
  students: readonly Student[],
  manifest: Manifest,
  valueFor: (student: Student, heading: string) => string,
  stateText: (student: Student) => string,
): string {
  const isUsed = ({ heading }: Column): boolean => students.some((student) => valueFor(student, heading) !== "");
  const headings = columnsOf(manifest).flatMap((column) => (!column.isRare || isUsed(column) ? column.heading : []));
  return spreadsheet([
    ["id", "name", ...headings, `dicegrade marks ${VERSION}`],
    ...students.map((student) => [
      student.id,
      student.name,
      ...headings.map((heading) => valueFor(student, heading)),
      stateText(student),
    ]),
  ]);
}

/** Undefined when there is no such file. */
export function digestOfSheet(path: string): string | undefined {
  const bytes = readIfPresent(path);
  return bytes && digest(bytes.toString("latin1"));
}

function readSheetTables(path: string): Promise<[Table, ...Table[]]> {
  return readTables(path, (cells) => cells.map(plain).includes("id"), 'a column named "id"');
}

/** Whether a sheet is byte for byte a blank one of ours. This proves it ours where there is no record of it. */
export async function isBlankSheet(path: string): Promise<boolean> {
  try {
    const [{ header, rows }] = await readSheetTables(path);
    const blank = rows.map(({ cells }) => cells.map((cell, index) => (index < 2 ? cell : "")));
    return (
      VERSION_HEADING.test(plain(header.cells.at(-1) ?? "")) &&
      spreadsheet([header.cells, ...blank]) === readIfPresent(path)?.toString()
    );
  } catch (error) {
    if (error instanceof UsageError) return false;
    throw error;
  }
}

export function refuseMistakes(mistakes: readonly string[], ...advice: string[]): void {
  if (mistakes.length === 0) return;
  const more = mistakes.length > MOST_MISTAKES ? [`… and ${mistakes.length - MOST_MISTAKES} more.`] : [];
  throw new UsageError([...mistakes.slice(0, MOST_MISTAKES), ...more, ...advice].join("\n"));
}

/** Finds a row's student. Spreadsheets drop an id's leading zeros, and keep or drop the apostrophe that we put on it. */
function finder(students: readonly Student[]): (id: string, name: string) => Student[] {
  const loose = (id: string): string =>
    inert(id)
      .normalize()
      .replace(/^'/, "")
      .replace(/^0+(?=\d+$)|(?<=^\d+)[.,]0+$/g, "")
      .toLowerCase();
  const exact = new Map(students.map((student) => [student.id, student]));
  return (id, name) => {
    const student = exact.get(id);
    if (student) return [student];
    return students.filter((student) =>
      id === "" ? plain(name) !== "" && plain(student.name) === plain(name) : loose(student.id) === loose(id),
    );
  };
}

/** Reads one table, and collects its mistakes so that they can all be told at once. */
class TableReader {
  readonly mistakes: string[] = [];
  readonly flags: string[] = [];
  readonly #headings: string[];

  constructor(private readonly table: Table) {
    this.#headings = table.header.cells.map(plain);
    if (this.#headings.some((heading) => Number(VERSION_HEADING.exec(heading)?.[1]) > VERSION))
      throw new UsageError(`${table.path} is from a newer dicegrade. Update dicegrade to read it.`);
  }

  cells(students: readonly Student[], stored: StoredClass): Cell[] {
    const columns = this.#columns(columnsWithFormerParts(stored));
    const dates = this.#dates(columns);
    const statePlace = this.#headings.findIndex((heading) => VERSION_HEADING.test(heading));
    return [...this.#rows(students)].flatMap(([student, row]) => {
      const state = rowStateIn(cellAt(row, statePlace), student);
      if (state && state.assignment !== stored.manifest.id)
        throw new UsageError(
          `${this.table.path} was written for the assignment ${state.assignment}, and this is ${stored.manifest.id}. Nothing was changed. If its cells are meant for this one, delete its column "dicegrade marks ${VERSION}".`,
        );
      return [...columns].map(([column, place]): Cell => {
        const value = this.#value(row, place, column, dates.get(place)?.get(row));
        return { student, column, value, state, place: `${this.table.path}, row ${row.number}` };
      });
    });
  }

  #value(row: TableRow, place: number, column: Column, date: DateRead | undefined): string {
    const text = cellAt(row, place);
    const isUnderAlias = !headingsOf(column).some((heading) => plain(heading) === this.#headings[place]);
    try {
      return text === "" ? "" : column.read(text, { date, isUnderAlias });
    } catch (error) {
      if (!(error instanceof BadCell)) throw error;
      this.#mistake(row, place, `"${text}" cannot be right. Give ${error.message}.`);
      return "";
    }
  }

  /** Our columns, each with its place. */
  #columns(columns: Column[]): Map<Column, number> {
    const { header, rows } = this.table;
    const isFilled = (place: number): boolean => rows.some((row) => cellAt(row, place) !== "");
    const ours = columns.map(({ heading }) => heading);
    const places = new Map<Column, number>();
    for (const [place, heading] of this.#headings.entries()) {
      if (heading === "id" || heading === "name" || VERSION_HEADING.test(heading)) continue;
      const column = columns.find((candidate) =>
        [...headingsOf(candidate), ...(candidate.aliases ?? [])].map(plain).includes(heading),
      );
      const earlier = column && places.get(column);
      const overridden = columns.find(({ isOverride, part = "" }) => isOverride && plain(part) === heading);
      const near = nearest(cellAt(header, place), ours) ?? "";
      if (column && (earlier === undefined || !isFilled(earlier))) places.set(column, place);
      else if (!isFilled(place)) continue;
      else if (column) this.#mistake(header, place, "this column is there twice. Keep one.");
      else if (overridden)
        this.#mistake(
          header,
          place,
          `dicegrade marks that part. Delete the column. To replace one student's mark, use "${overridden.heading}".`,
        );
      else if (heading && (distance(heading, plain(near)) <= 2 || plain(near).includes(heading)))
        this.#mistake(header, place, `there is no such column. Did you mean "${near}"?`);
      else {
        const name = header.cells[place] || place + 1;
        this.flags.push(`The marks sheet's column "${name}" is not one of ours, and was not read.`);
      }
    }
    return places;
  }

  /** Each cell of each date column, read with the whole column in view. */
  #dates(columns: Map<Column, number>): Map<number, Map<TableRow, DateRead | undefined>> {
    const { rows } = this.table;
    const places = [...columns].filter(([column]) => column.holdsDates).map(([, place]) => place);
    const textsAt = (place: number): string[] => rows.map((row) => cellAt(row, place));
    return new Map(
      places.map((place) => {
        const readings = readDates(textsAt(place), { nearby: places.flatMap(textsAt) });
        return [place, new Map(rows.map((row, index) => [row, readings[index]]))];
      }),
    );
  }

  #rows(students: readonly Student[]): Map<Student, TableRow> {
    const { header, rows } = this.table;
    const [idPlace, namePlace] = [this.#headings.indexOf("id"), this.#headings.indexOf("name")];
    const find = finder(students);
    const names = new Set(students.map(({ name }) => plain(name)));
    const ids = students.map(({ id }) => id);
    const evenlyPadded = rows.length > 1 && rows.every(({ cells }) => cells.length === rows[0]?.cells.length);
    const found = new Map<Student, TableRow>();
    for (const row of rows) {
      const [id, name] = [cellAt(row, idPlace), cellAt(row, namePlace)];
      const [student, twin] = find(id, name);
      const spill = row.cells.slice(header.cells.length);
      if (spill.some((cell) => cell.trim()) || (spill.length > 0 && !evenlyPadded)) {
        const text = "this row has more cells than the header. Put quotes round any value that holds a comma.";
        this.#mistake(row, header.cells.length, text);
      } else if (!student || twin) {
        const text = `"${id || name}" is not ${twin ? "just one" : "a"} student of this class.`;
        this.#mistake(row, idPlace, `${text} The nearest id is ${nearest(id, ids)}.`);
      } else if (plain(name) !== "" && plain(name) !== plain(student.name) && names.has(plain(name))) {
        const text = `the id ${student.id} is ${student.name}'s, and this name is another student's.`;
        this.#mistake(row, namePlace, `${text} Was one column sorted by itself?`);
      } else if (found.has(student))
        this.#mistake(row, idPlace, `${student.id} is in row ${found.get(student)?.number} too. Keep one row.`);
      else found.set(student, row);
    }
    return found;
  }

  #mistake(row: TableRow, place: number, text: string): void {
    const { path, header } = this.table;
    this.mistakes.push(`${path}, row ${row.number}, column "${cellAt(header, place) || place + 1}": ${text}`);
  }
}

/** Reads a CSV file, or every sheet of a workbook that has an id column. */
export async function readMarksSheet(path: string, students: readonly Student[], stored: StoredClass): Promise<Sheet> {
  const readers = (await readSheetTables(path)).map((table) => new TableReader(table));
  const cells = readers.flatMap((reader) => reader.cells(students, stored));
  refuseMistakes(readers.flatMap(({ mistakes }) => mistakes));
  return { path, digest: digestOfSheet(path) ?? "", cells, flags: readers.flatMap(({ flags }) => flags) };
}
