// Joins the marks of several assignments into one sheet, with a row for each student.
import { basename, resolve } from "node:path";
import { UsageError } from "../errors.js";
import { truePath } from "../files/paths.js";
import { termMark } from "../marks/term-mark.js";
import { type Cell, spreadsheet } from "../report/spreadsheet.js";
import { plain } from "../spreadsheets/table.js";
import { byCodeUnit, listed } from "../words.js";
import { LookAlikes } from "./look-alikes.js";
import { type Entry, type MarkedAssignment, readMarked } from "./marked-assignment.js";
import { type Person, peopleIn } from "./people.js";
import { inColumns, pointsOfVersions, SAT_TWO } from "./versions.js";

const MOST_LOOK_ALIKES = 3;

export interface TermOptions {
  /** By an assignment's id or its folder's name. Without any, each assignment counts for its points. */
  weights: ReadonlyMap<string, number>;
  drop: number;
  /** The assignments that are never dropped. */
  keep: readonly string[];
  /** Each lists the versions of one assignment. */
  same: readonly (readonly string[])[];
}

export interface Column {
  /** One, unless the assignment has several versions. */
  versions: MarkedAssignment[];
  outOf: number;
  heading: string;
  weight: number;
  isKept: boolean;
}

export interface Term {
  columns: Column[];
  sheet: string;
  students: number;
  /** A sentence for each student who was not found in every assignment. */
  unmatched: string[];
  /** And for each whose entries were joined by a guess. */
  guessed: string[];
  /** And for each who sat two versions of one assignment. */
  satTwice: string[];
  /** How many students have a mark that is not final. */
  pending: number;
}

function columnsOf(assignments: readonly MarkedAssignment[], { weights, drop, keep, same }: TermOptions): Column[] {
  const folderName = ({ folder }: MarkedAssignment): string => basename(resolve(folder));
  const headingOf = (own: MarkedAssignment): string =>
    [({ id }: MarkedAssignment): string => id, folderName].find(
      (nameOf) => assignments.filter((other) => nameOf(other) === nameOf(own)).length === 1,
    )?.(own) ?? own.folder;
  const headings = assignments.map(headingOf);
  const placeOf = (name: string): number => {
    const fits = (own: MarkedAssignment, place: number): boolean =>
      truePath(own.folder) === truePath(name) ||
      [headings[place], folderName(own)].some((known) => known?.toLowerCase() === name.toLowerCase());
    if (assignments.filter(fits).length === 1) return assignments.findIndex(fits);
    throw new UsageError(`"${name}" is not one of the assignments. They are ${listed(headings)}.`);
  };
  const joined = same.map((names) => [...new Set(names.map(placeOf))]);
  if (joined.some(({ length }) => length < 2) || new Set(joined.flat()).size < joined.flat().length)
    throw new UsageError(
      "Give each --same two results folders or more, such as exam-a,exam-b, and each folder only once.",
    );
  const groups = [
    ...new Set(assignments.map((_own, place) => joined.find((group) => group.includes(place)) ?? [place])),
  ];
  const titles = groups.map((group) => group.map((place) => headings[place]).join("+"));
  // A joined column goes by its own heading, or by that of any of its versions.
  const columnOf = (name: string): number =>
    titles.includes(name) ? titles.indexOf(name) : groups.findIndex((group) => group.includes(placeOf(name)));

  const weightAt = new Map([...weights].map(([name, weight]) => [columnOf(name), weight]));
  const unweighed = titles.filter((_heading, place) => weights.size > 0 && !weightAt.has(place));
  if (unweighed.length > 0) throw new UsageError(`Give a --weight for ${listed(unweighed)} too, or for none.`);
  const kept = keep.map(columnOf);
  const columns = groups.map((group, place) => {
    const versions = group.map((own) => assignments[own] as MarkedAssignment);
    const outOf = pointsOfVersions(versions);
    return {
      versions,
      outOf,
      heading: titles[place] ?? "",
      weight: weightAt.get(place) ?? outOf,
      isKept: kept.includes(place),
    };
  });
  const counting = columns.filter(({ weight }) => weight > 0);
  if (drop >= counting.length || drop > counting.filter(({ isKept }) => !isKept).length)
    throw new UsageError(`With those weights and --drop ${drop}, too few marks are left. Drop fewer, or weigh more.`);
  return columns;
}

function isSettled({ status, total }: Entry): boolean {
  return status === "excused" || (total !== undefined && (status === "final" || status === "not handed in"));
}

function latestOf({ entries }: Person): Entry {
  return [...entries.values()].at(-1) as Entry;
}

function whose(person: Person): string {
  return `${latestOf(person).name} (${latestOf(person).id})`;
}

function absenceOf(person: Person, lookAlikes: LookAlikes, columns: readonly Column[]): string {
  const absent = columns.filter((_column, place) => !person.entries.has(place)).map(({ heading }) => heading);
  const others = lookAlikes.of(person, MOST_LOOK_ALIKES).map(whose);
  const doubt = others.length > 0 ? ` This may be the same student as ${listed(others, "or")}.` : "";
  return `Not found in ${listed(absent)}, which counts as 0.${doubt}`;
}

function guessAbout({ entries, guessed }: Person, columns: readonly Column[]): string | undefined {
  if (guessed.length === 0) return undefined;
  const names = [...entries].map(([place, { name }]) => `${name} in ${columns[place]?.heading}`);
  return `${listed(names)} are taken for one student, only because their names have the same words. Check that they are.`;
}

function statusOf({ entries, guessed }: Person, columns: readonly Column[]): string {
  if (entries.size < columns.length) return "not matched";
  if ([...entries.values()].some(({ status }) => status === SAT_TWO)) return SAT_TWO;
  if (guessed.length > 0) return "check the match";
  return [...entries.values()].every(isSettled) ? "final" : "pending";
}

function satTwiceIn(heading: string): string {
  return `Sat two versions of ${heading}. The higher mark is shown. Excuse them from the one that should not count.`;
}

function cellsOf(person: Person, absence: string | undefined, columns: readonly Column[], drop: number): Cell[] {
  const parts = columns.map(({ heading, weight, outOf, isKept }, place) => {
    const entry = person.entries.get(place);
    // A mark that is not final may yet rise, so it is not the one to drop.
    const isOpen = entry !== undefined && !isSettled(entry);
    return {
      heading,
      weight: entry?.status === "excused" ? 0 : weight,
      entry,
      isOpen,
      share: outOf > 0 ? (entry?.total ?? 0) / outOf : 0,
      canBeDropped: !isKept && !isOpen,
    };
  });
  const { mean, dropped } = termMark(parts, drop);
  const open = parts.filter(({ isOpen }) => isOpen);
  const hasNoMark = open.some(({ entry }) => entry?.total === undefined) || parts.every(({ weight }) => weight === 0);
  return [
    latestOf(person).id,
    latestOf(person).name,
    ...parts.map(({ entry }) => (entry?.status === "excused" ? "excused" : entry?.total)),
    parts
      .filter((part) => dropped.includes(part))
      .map(({ heading }) => heading)
      .join(", "),
    hasNoMark ? undefined : Math.round(mean * 10_000 + 1e-6) / 100,
    statusOf(person, columns),
    [
      absence ?? [],
      guessAbout(person, columns) ?? [],
      ...open.map(({ heading, entry }) =>
        entry?.status === SAT_TWO ? satTwiceIn(heading) : `${heading} is ${entry?.status}.`,
      ),
    ]
      .flat()
      .join(" "),
  ];
}

export async function joinTerm(folders: readonly string[], options: TermOptions): Promise<Term> {
  const repeated = folders.find(
    (folder, place) => folders.findIndex((other) => truePath(other) === truePath(folder)) < place,
  );
  if (repeated) throw new UsageError(`${repeated} is given twice. Give each results folder once.`);
  const assignments = await Promise.all(folders.map(readMarked));
  const columns = columnsOf(assignments, options);
  const versions = columns.map((column) => column.versions);
  const people = peopleIn(assignments.map(({ entries }) => entries)).map((person) =>
    inColumns(person, assignments, versions),
  );
  const sortKeys = new Map(people.map((person) => [person, plain(latestOf(person).name)]));
  people.sort((a, b) => byCodeUnit(sortKeys.get(a) ?? "", sortKeys.get(b) ?? ""));
  const strays = people.filter(({ entries }) => entries.size < columns.length);
  const lookAlikes = new LookAlikes(strays);
  const absences = new Map(strays.map((person) => [person, absenceOf(person, lookAlikes, columns)]));
  const headings = ["id", "name", ...columns.map(({ heading }) => heading), "dropped", "percent", "status", "notes"];
  return {
    columns,
    sheet: spreadsheet([
      headings,
      ...people.map((person) => cellsOf(person, absences.get(person), columns, options.drop)),
    ]),
    students: people.length,
    unmatched: strays.map((person) => `${whose(person)}: ${absences.get(person)}`),
    guessed: people.flatMap((person) => guessAbout(person, columns) ?? []),
    satTwice: people.flatMap((person) =>
      columns.flatMap(({ heading }, place) =>
        person.entries.get(place)?.status === SAT_TWO ? `${whose(person)}: ${satTwiceIn(heading)}` : [],
      ),
    ),
    pending: people.filter(({ entries }) => ![...entries.values()].every(isSettled)).length,
  };
}
