// The columns of a marks sheet: what each may hold, and what it means for the mark.
import type { Manifest, StaffPart } from "../../assignment/manifest-schema.js";
import { type Circumstances, ofPart } from "../../marks/circumstances.js";
import { automaticParts } from "../../marks/mark.js";
import type { RubricItem } from "../../marks/rubric.js";
import { type DateRead, readDates } from "../../spreadsheets/dates.js";
import { parseNumber, plain } from "../../spreadsheets/table.js";

/** What staff have entered for one student. */
export interface StaffEntry extends Circumstances {
  /** More days, or the student's own deadline. */
  extension?: number | string;
  submitted?: string;
  comment?: string;
  /** The items that apply, for each part whose rubric has been used. */
  ticked?: Record<string, RubricItem[]>;
  isExcused?: boolean;
  marker?: string;
  section?: string;
}

/** Thrown by a column, with what the cell should hold. */
export class BadCell extends Error {}

/** What only the rest of a sheet can say about one cell. */
export interface Surroundings {
  date?: DateRead;
  isUnderAlias?: boolean;
}

export interface Column {
  heading: string;
  /** Other headings that mean the same. */
  aliases?: string[];
  holdsDates?: boolean;
  isYesOrNo?: boolean;
  /** What to write in it, in a few words. */
  hint?: string;
  /** Whether the sheet that we write leaves it out while it is empty. */
  isRare?: boolean;
  /** The part or the deduction that it is for. Its heading begins with this id. */
  part?: string;
  /** The ids that the part had before it was renamed. A sheet from that time has its columns under them. */
  formerParts?: string[];
  /** The item of a rubric that it is for. */
  item?: RubricItem;
  isOverride?: boolean;
  /** Whether it is a judgement of the work, which new work puts in doubt. */
  judgesWork?: boolean;
  /** A cell's value, spelt in the one way that it is stored and compared. It reads its own spelling unchanged. */
  read(cell: string, surroundings: Surroundings): string;
  apply(value: string, entry: StaffEntry, reason?: string): void;
}

const YES = /^(y|yes|x|true|1|✓|ja|oui|s[ií]|wahr|vrai|verdadero)$/i;
const NO = /^(n|no|false|0|nein|non|falsch|faux|falso)$/i;
const MOST_ATTEMPTS = 10_000;
const A_DATE = "a date written year first, such as 2027-03-05 23:59";

function mark(cell: string, most: number): string {
  const value = parseNumber(cell);
  if (value !== undefined && value >= 0 && value <= most && /^[^.,]*([.,]\d{0,2}0*)?$/.test(cell)) return String(value);
  throw new BadCell(`a number from 0 to ${most}, with two decimals at most`);
}

function whole(cell: string, most: number): string {
  const value = parseNumber(cell);
  if (value !== undefined && Number.isInteger(value) && value >= 0 && value <= most) return String(value);
  throw new BadCell(`a whole number from 0 to ${most}`);
}

function yesOrNo(cell: string): string {
  if (YES.test(cell) || NO.test(cell)) return YES.test(cell) ? "yes" : "no";
  throw new BadCell("yes or no");
}

function missed(cell: string, { isUnderAlias }: Surroundings): string {
  if (/^(missed|absent)$/i.test(cell)) return "yes";
  if (/^(present|attended)$/i.test(cell)) return "no";
  if (isUnderAlias) throw new BadCell(`"missed" or "present", since a yes under this heading could mean either`);
  return yesOrNo(cell);
}

function moment(cell: string, { date = readDates([cell])[0] }: Surroundings, wanted: string): string {
  if (date?.kind === "date") return date.text;
  const isAmbiguous = date?.kind === "ambiguous";
  throw new BadCell(isAmbiguous ? `${A_DATE}, since nothing in this sheet shows which number is the month` : wanted);
}

/** Puts a value under one part's id. */
function forPart<Key extends "staff" | "reschedules" | "earlierAttempts" | "overrides">(
  key: Key,
  id: string,
  convert: (value: string) => NonNullable<StaffEntry[Key]>[string],
): Column["apply"] {
  return (value, entry) => {
    entry[key] = { ...entry[key], [id]: convert(value) };
  };
}

function field<Key extends keyof StaffEntry>(key: Key, convert: (value: string) => StaffEntry[Key]): Column["apply"] {
  return (value, entry) => {
    entry[key] = convert(value);
  };
}

export function itemHeading(part: string, { id }: RubricItem): string {
  return `${part}: ${id}`;
}

export function overrideHeading(part: string): string {
  return `${part} override`;
}

function rubricColumns({ id, rubric = [] }: StaffPart): Column[] {
  return rubric.map((item) => ({
    heading: itemHeading(id, item),
    part: id,
    item,
    judgesWork: true,
    isYesOrNo: true,
    read: yesOrNo,
    apply: (value, entry) => {
      const earlier = ofPart(entry.ticked, id) ?? [];
      const applies = (own: RubricItem): boolean => (own === item ? value === "yes" : earlier.includes(own));
      entry.ticked = { ...entry.ticked, [id]: rubric.filter(applies) };
    },
  }));
}

function overrideColumn([id, points]: [string, number]): Column {
  return {
    heading: overrideHeading(id),
    aliases: [`override ${id}`],
    part: id,
    isOverride: true,
    judgesWork: true,
    read: (cell) => mark(cell, points),
    apply: (value, entry, reason) => {
      entry.overrides = { ...entry.overrides, [id]: Number(value) };
      if (reason) entry.overrideReasons = { ...entry.overrideReasons, [id]: reason };
    },
  };
}

function partColumns({ staff, deductions, problems }: Manifest): Column[] {
  const rescheduled = staff.filter(({ reschedules }) => reschedules.length > 0);
  const attemptsBeforeLast = (value: string): number[] => new Array(Math.max(0, Number(value) - 1)).fill(0);
  return [
    ...staff.map(
      ({ id, points }): Column => ({
        heading: id,
        part: id,
        judgesWork: true,
        read: (cell) => mark(cell, points),
        apply: forPart("staff", id, Number),
      }),
    ),
    ...staff.flatMap(rubricColumns),
    ...rescheduled.map(
      ({ id }): Column => ({
        heading: `${id} reschedules`,
        part: id,
        aliases: rescheduled.length === 1 ? ["reschedules"] : [],
        hint: "how many",
        read: (cell) => whole(cell, 99),
        apply: forPart("reschedules", id, Number),
      }),
    ),
    ...deductions.map(
      ({ id }): Column => ({
        heading: `${id} missed`,
        part: id,
        aliases: [id],
        isYesOrNo: true,
        read: missed,
        apply: (value, entry) => {
          if (value === "yes") entry.missed = [...(entry.missed ?? []), id];
        },
      }),
    ),
    ...problems
      .filter(({ attempts }) => attempts !== undefined)
      .map(
        ({ id }): Column => ({
          heading: `${id} attempts`,
          part: id,
          hint: "how many",
          read: (cell) => whole(cell, MOST_ATTEMPTS),
          apply: forPart("earlierAttempts", id, attemptsBeforeLast),
        }),
      ),
  ];
}

const DATE_COLUMNS: Column[] = [
  {
    heading: "extension",
    hint: "days, or 2027-03-05 23:59",
    holdsDates: true,
    read: (cell, surroundings) =>
      parseNumber(cell) === undefined ? moment(cell, surroundings, `a number of days, or ${A_DATE}`) : whole(cell, 365),
    apply: field("extension", (value) => parseNumber(value) ?? value),
  },
  {
    heading: "submitted",
    hint: "2027-03-05 23:59",
    holdsDates: true,
    read: (cell, surroundings) => moment(cell, surroundings, A_DATE),
    apply: field("submitted", String),
  },
];

function extraCreditColumns({ extraCredit }: Manifest): Column[] {
  if (extraCredit === 0) return [];
  return [
    {
      heading: "extra credit",
      hint: `up to ${extraCredit}`,
      read: (cell) => mark(cell, extraCredit),
      apply: field("extraCredit", Number),
    },
    {
      heading: "extra credit approved",
      aliases: ["approved"],
      isYesOrNo: true,
      read: yesOrNo,
      apply: field("extraCreditApproved", (value) => value === "yes"),
    },
  ];
}

const EXCUSED: Column = {
  heading: "excused",
  isYesOrNo: true,
  read: yesOrNo,
  apply: field("isExcused", (value) => value === "yes"),
};

/** Whether a student is excused, who is to mark them, and where they belong. A part may already have one of these names. */
function personalColumns({ staff, deductions }: Manifest): Column[] {
  const isFree = (heading: string): boolean => ![...staff, ...deductions].some(({ id }) => plain(id) === heading);
  const sorting = (["marker", "section"] as const).map(
    (heading): Column => ({ heading, isRare: true, read: (cell) => cell, apply: field(heading, String) }),
  );
  return [EXCUSED, ...sorting].filter(({ heading }) => isFree(heading));
}

/** The columns of an assignment's marks sheet, after the id and the name. */
export function columnsOf(manifest: Manifest): Column[] {
  return [
    ...partColumns(manifest),
    ...DATE_COLUMNS,
    ...extraCreditColumns(manifest),
    ...[...automaticParts(manifest)].map(overrideColumn),
    { heading: "comment", read: (cell) => cell.replace(/\r\n?/g, "\n"), apply: field("comment", String) },
    ...personalColumns(manifest),
  ];
}
