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

const MOST_LOOK_ALIKES = 3;

export interface TermOptions {
  /** By an assignment's id or its folder's name. Without any, each assignment counts for its points. */
  weights: ReadonlyMap<string, number>;
  drop: number;
  /** The assignments that are never dropped. */
  keep: readonly string[];
}

export interface Column extends MarkedAssignment {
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
  /** How many students have a mark that is not final. */
  pending: number;
}

function columnsOf(assignments: readonly MarkedAssignment[], { weights, drop, keep }: TermOptions): Column[] {
  const folderName = ({ folder }: MarkedAssignment): string => basename(resolve(folder));
  const headingOf = (own: MarkedAssignment): string =>
    [({ id }: MarkedAssignment): string => id, folderName].find(
      (nameOf) => assignments.filter((other) => nameOf(other) === nameOf(own)).length === 1,
    )?.(own) ?? own.folder;
  const headings = assignments.map(headingOf);
  const placeOf = (name: string): number => {
    const fits = (own: MarkedAssignment, place: number): boolean =>
      [headings[place], folderName(own), own.folder].some((known) => known?.toLowerCase() === name.toLowerCase());
    if (assignments.filter(fits).length === 1) return assignments.findIndex(fits);
    throw new UsageError(`"${name}" is not one of the assignments. They are ${listed(headings)}.`);
  };
  const weightAt = new Map([...weights].map(([name, weight]) => [placeOf(name), weight]));
  const unweighed = headings.filter((_heading, place) => weights.size > 0 && !weightAt.has(place));
  if (unweighed.length > 0) throw new UsageError(`Give a --weight for ${listed(unweighed)} too, or for none.`);
  const kept = keep.map(placeOf);
  const columns = assignments.map((own, place) => ({
    ...own,
    heading: headings[place] ?? "",
    weight: weightAt.get(place) ?? own.outOf,
    isKept: kept.includes(place),
  }));
  const counting = columns.filter(({ weight }) => weight > 0);
  if (drop >= counting.length || drop > counting.filter(({ isKept }) => !isKept).length)
    throw new UsageError(`With those weights and --drop ${drop}, too few marks are left. Drop fewer, or weigh more.`);
  return columns;
}

function isSettled({ status, total }: Entry): boolean {
  return total !== undefined && (status === "final" || status === "not handed in");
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
  if (guessed.length > 0) return "check the match";
  return [...entries.values()].every(isSettled) ? "final" : "pending";
}

function cellsOf(person: Person, absence: string | undefined, columns: readonly Column[], drop: number): Cell[] {
  const parts = columns.map(({ heading, weight, outOf, isKept }, place) => {
    const entry = person.entries.get(place);
    // A mark that is not final may yet rise, so it is not the one to drop.
    const isOpen = entry !== undefined && !isSettled(entry);
    return {
      heading,
      weight,
      entry,
      isOpen,
      share: outOf > 0 ? (entry?.total ?? 0) / outOf : 0,
      canBeDropped: !isKept && !isOpen,
    };
  });
  const { mean, dropped } = termMark(parts, drop);
  const open = parts.filter(({ isOpen }) => isOpen);
  const hasNoMark = open.some(({ entry }) => entry?.total === undefined);
  return [
    latestOf(person).id,
    latestOf(person).name,
    ...parts.map(({ entry }) => entry?.total),
    parts
      .filter((part) => dropped.includes(part))
      .map(({ heading }) => heading)
      .join(", "),
    hasNoMark ? undefined : Math.round(mean * 10_000 + 1e-6) / 100,
    statusOf(person, columns),
    [
      absence ?? [],
      guessAbout(person, columns) ?? [],
      ...open.map(({ heading, entry }) => `${heading} is ${entry?.status}.`),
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
  const columns = columnsOf(await Promise.all(folders.map(readMarked)), options);
  const people = peopleIn(columns.map(({ entries }) => entries));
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
    pending: people.filter(({ entries }) => ![...entries.values()].every(isSettled)).length,
  };
}
