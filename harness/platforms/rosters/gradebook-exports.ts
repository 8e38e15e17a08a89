// The exports of Canvas's and Brightspace's gradebooks. Each has a column for every assignment of the course.
import type { Manifest } from "../../assignment/manifest-schema.js";
import { UsageError } from "../../errors.js";
import { fullMarks } from "../../marks/mark.js";
import { cellReader, parseNumber, plain, type Table } from "../../spreadsheets/table.js";
import { listed } from "../../words.js";
import { PLATFORM_NAMES, type Roster, type RosterRow } from "./roster.js";

/** One assignment's column. */
interface GradeItem {
  place: number;
  title: string;
  outOf?: number;
}

const CANVAS_IDENTITY = /^(student|lastname|firstname|id|sisuserid|sisloginid|integrationid|rootaccount|section)$/;
/** Brightspace asks that an import has no names or e-mail addresses. */
const BRIGHTSPACE_IDENTITY = /^(orgdefinedid|username|endoflineindicator)$/;
const CANVAS_SUFFIX = /\(\d+\)\s*$/;
const BRIGHTSPACE_SUFFIX = / Points Grade( <.*>)?\s*$/i;

export function isCanvas(cells: string[]): boolean {
  const headings = cells.map(plain);
  return headings.includes("id") && (headings.includes("student") || headings.includes("lastname"));
}

export function isBrightspace(cells: string[]): boolean {
  const headings = cells.map(plain);
  const hasOwnColumn = headings.includes("endoflineindicator") || cells.some((cell) => BRIGHTSPACE_SUFFIX.test(cell));
  return headings.includes("orgdefinedid") || (headings.includes("username") && hasOwnColumn);
}

/** A column's heading without what the platform adds to an assignment's title. */
export function titleIn(heading: string): string {
  return heading.replace(CANVAS_SUFFIX, "").replace(BRIGHTSPACE_SUFFIX, "");
}

function placesOf({ header }: Table, test: (heading: string) => boolean): number[] {
  return header.cells.flatMap((heading, place) => (test(heading) ? place : []));
}

function guessColumn(
  { platform, table, rosterRows }: Pick<Roster, "platform" | "table" | "rosterRows">,
  items: GradeItem[],
  manifest: Manifest,
): number {
  const names = [manifest.title, manifest.id].map(plain);
  // A looser guess is made only for an empty column, where a wrong one can overwrite nothing.
  const empty = items.filter(({ place }) =>
    rosterRows.every(({ row }) => parseNumber(row.cells[place] ?? "") === undefined),
  );
  const guesses = [
    items,
    items.filter(({ title }) => names.includes(plain(title))),
    empty.filter(({ title }) => names.some((name) => plain(title).includes(name))),
    empty.filter(({ outOf }) => outOf === fullMarks(manifest)),
  ];
  const guess = guesses.find(({ length }) => length === 1)?.[0];
  if (guess) return guess.place;
  const headings = items.map(({ place }) => `"${table.header.cells[place]}"`);
  const choices = listed(headings, "or") || `it has none yet, so make one in ${PLATFORM_NAMES[platform]} first`;
  throw new UsageError(
    `${table.path}: cannot tell which column is this assignment. Name it with --roster-column: ${choices}.`,
  );
}

/** How one platform's columns are told apart. */
interface Columns {
  /** What the heading of a grade item ends in. */
  suffix: RegExp;
  /** The headings that say who a student is. */
  identity: RegExp;
  pointsOf(place: number): number | undefined;
}

function rosterOf(
  list: Pick<Roster, "platform" | "table" | "rosterRows">,
  { suffix, identity, pointsOf }: Columns,
  named: number | undefined,
  manifest: Manifest,
): Roster {
  const items = placesOf(list.table, (heading) => suffix.test(heading)).map(
    (place): GradeItem => ({ place, title: titleIn(list.table.header.cells[place] ?? ""), outOf: pointsOf(place) }),
  );
  const gradeColumn = named ?? guessColumn(list, items, manifest);
  const identities = placesOf(list.table, (heading) => identity.test(plain(heading)));
  return {
    ...list,
    gradeColumn,
    groupColumns: placesOf(list.table, (heading) => /^(group|team)(name)?$/.test(plain(heading))),
    keptColumns: [...new Set([...identities, gradeColumn])].sort((a, b) => a - b),
    outOf: pointsOf(gradeColumn),
  };
}

export function canvasRoster(table: Table, named: number | undefined, manifest: Manifest): Roster {
  const cell = cellReader(table);
  const possible = table.rows.find(({ cells }) => cells.map(plain).includes("pointspossible"));
  const pointsOf = (place: number): number | undefined => parseNumber(possible?.cells[place] ?? "");
  const rosterRows = table.rows
    .filter((row) => cell(row, "id") !== "" && !/^Student, Test$/i.test(cell(row, "student")))
    .map(
      (row): RosterRow => ({
        id: cell(row, "id"),
        name: cell(row, "student") || `${cell(row, "lastname")}, ${cell(row, "firstname")}`,
        handles: [cell(row, "sis login id").replace(/@.*/, ""), cell(row, "sis user id")],
        row,
      }),
    );
  const columns = { suffix: CANVAS_SUFFIX, identity: CANVAS_IDENTITY, pointsOf };
  return rosterOf({ platform: "canvas", table, rosterRows }, columns, named, manifest);
}

export function brightspaceRoster(table: Table, named: number | undefined, manifest: Manifest): Roster {
  const cell = cellReader(table);
  const pointsOf = (place: number): number | undefined =>
    parseNumber(/MaxPoints:([\d.,]+)/i.exec(table.header.cells[place] ?? "")?.[1] ?? "");
  const rosterRows = table.rows.flatMap((row): RosterRow[] => {
    const handles = ["orgdefinedid", "username", "email"].map((heading) => cell(row, heading).replace(/^#|@.*/g, ""));
    const id = handles.find(Boolean);
    return id ? [{ id, name: `${cell(row, "first name")} ${cell(row, "last name")}`.trim(), handles, row }] : [];
  });
  const columns = { suffix: BRIGHTSPACE_SUFFIX, identity: BRIGHTSPACE_IDENTITY, pointsOf };
  return rosterOf({ platform: "brightspace", table, rosterRows }, columns, named, manifest);
}
