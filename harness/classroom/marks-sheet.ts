import { existsSync, readFileSync } from "node:fs";
import { distance } from "fastest-levenshtein";
import type { Manifest } from "../assignment/manifest-schema.js";
import { UsageError } from "../errors.js";
import { inert, spreadsheet } from "../report/spreadsheet.js";
import { nearest } from "../words.js";
import { BadCell, type Column, columnsOf, type StaffEntry } from "./marks-columns.js";
import { plain, readTable, type Table, type TableRow } from "./table.js";

interface Person {
  id: string;
  name: string;
}

export interface Marks {
  /** By student id. */
  entries: Map<string, StaffEntry>;
  flags: string[];
}

/** The last heading carries the version, since a spreadsheet keeps nothing else through a save. */
const VERSION_HEADING = /^dicegrademarks(\d+)$/;
const VERSION = 1;
const MOST_MISTAKES = 10;

export function marksSheet(people: readonly Person[], manifest: Manifest): string {
  const headings = [...columnsOf(manifest).map(({ heading }) => heading), `dicegrade marks ${VERSION}`];
  return spreadsheet([
    ["id", "name", ...headings],
    ...people.map(({ id, name }) => [id, name, ...headings.map(() => "")]),
  ]);
}

function readSheet(path: string): Table {
  return readTable(path, (cells) => cells.map(plain).includes("id"), 'a column named "id"');
}

/** Whether a sheet is still just as we wrote it, so that writing it again loses nothing. */
export function isUnedited(path: string): boolean {
  if (!existsSync(path)) return true;
  try {
    const { header, rows } = readSheet(path);
    const blank = rows.map(({ cells }) => cells.map((cell, index) => (index < 2 ? cell : "")));
    return (
      VERSION_HEADING.test(plain(header.cells.at(-1) ?? "")) &&
      spreadsheet([header.cells, ...blank]) === readFileSync(path, "utf8")
    );
  } catch (error) {
    if (error instanceof UsageError) return false;
    throw error;
  }
}

/** Finds a row's student. Spreadsheets drop an id's leading zeros, and keep or drop the apostrophe that we put on it. */
function finder(people: readonly Person[]): (id: string, name: string) => Person[] {
  const loose = (id: string): string =>
    inert(id)
      .normalize()
      .replace(/^'/, "")
      .replace(/^0+(?=\d+$)|(?<=^\d+)[.,]0+$/g, "")
      .toLowerCase();
  const exact = new Map(people.map((person) => [person.id, person]));
  return (id, name) => {
    const person = exact.get(id);
    if (person) return [person];
    return people.filter((one) =>
      id === "" ? plain(name) !== "" && plain(one.name) === plain(name) : loose(one.id) === loose(id),
    );
  };
}

export function readMarks(path: string, people: readonly Person[], manifest: Manifest): Marks {
  const { header, rows } = readSheet(path);
  const columns = columnsOf(manifest);
  const headings = header.cells.map(plain);
  const mistakes: string[] = [];
  const flags: string[] = [];
  const mistake = (row: TableRow, place: number, text: string): void => {
    mistakes.push(`${path}, row ${row.number}, column "${header.cells[place]?.trim() || place + 1}": ${text}`);
  };
  if (headings.some((heading) => Number(VERSION_HEADING.exec(heading)?.[1]) > VERSION)) {
    throw new UsageError(`${path} is from a newer dicegrade. Update dicegrade to read it.`);
  }
  const used = new Map<number, Column>();
  for (const [place, heading] of headings.entries()) {
    const column = columns.find((one) => [one.heading, ...(one.aliases ?? [])].some((name) => plain(name) === heading));
    const filled = rows.some(({ cells }) => cells[place]?.trim());
    if (!filled || heading === "id" || heading === "name") continue;
    const near =
      nearest(
        header.cells[place] ?? "",
        columns.map((one) => one.heading),
      ) ?? "";
    if (column && [...used.values()].includes(column)) mistake(header, place, "this column is there twice. Keep one.");
    else if (column) used.set(place, column);
    else if (heading && (distance(heading, plain(near)) <= 2 || plain(near).includes(heading)))
      mistake(header, place, `there is no such column. Did you mean "${near}"?`);
    else
      flags.push(
        `The marks sheet's column "${header.cells[place] || place + 1}" is not one of ours, and was not read.`,
      );
  }

  const find = finder(people);
  const names = new Set(people.map(({ name }) => plain(name)));
  const idPlace = headings.indexOf("id");
  const entries = new Map<string, StaffEntry>();
  const rowOf = new Map<Person, number>();
  const evenlyPadded = rows.length > 1 && rows.every(({ cells }) => cells.length === rows[0]?.cells.length);
  for (const row of rows) {
    const cell = (place: number): string => row.cells[place]?.trim() ?? "";
    const [person, twin] = find(cell(idPlace), cell(headings.indexOf("name")));
    const name = plain(cell(headings.indexOf("name")));
    const spill = row.cells.slice(header.cells.length);
    if (spill.some((one) => one.trim()) || (spill.length > 0 && !evenlyPadded)) {
      mistake(
        row,
        header.cells.length,
        "this row has more cells than the header. Put quotes round any value that holds a comma.",
      );
    } else if (!person || twin) {
      const near = nearest(
        cell(idPlace),
        people.map(({ id }) => id),
      );
      mistake(
        row,
        idPlace,
        `"${cell(idPlace) || cell(headings.indexOf("name"))}" is not ${twin ? "just one" : "a"} student of this class. The nearest id is ${near}.`,
      );
    } else if (name !== "" && name !== plain(person.name) && names.has(name)) {
      mistake(
        row,
        headings.indexOf("name"),
        `the id ${person.id} is ${person.name}'s, and this name is another student's. Was one column sorted by itself?`,
      );
    } else if (rowOf.has(person))
      mistake(row, idPlace, `${person.id} is in row ${rowOf.get(person)} too. Keep one row.`);
    else {
      const entry: StaffEntry = {};
      rowOf.set(person, row.number);
      for (const [place, column] of used) {
        try {
          if (cell(place) !== "")
            column.read(cell(place), entry, headings[place] === plain(column.heading) ? column.heading : "");
        } catch (error) {
          if (!(error instanceof BadCell)) throw error;
          mistake(row, place, `"${cell(place)}" cannot be right. Give ${error.message}.`);
        }
      }
      if (Object.keys(entry).length > 0) entries.set(person.id, entry);
    }
  }
  if (mistakes.length > 0) throw new UsageError(mistakes.slice(0, MOST_MISTAKES).join("\n"));
  return { entries, flags };
}
