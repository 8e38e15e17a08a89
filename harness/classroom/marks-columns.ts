import { DateTime } from "luxon";
import { parseMoment } from "../assignment/deadline.js";
import type { Manifest } from "../assignment/manifest-schema.js";
import { automaticParts, type Circumstances } from "../rubric/mark.js";
import { parseNumber } from "./table.js";

/** What staff have entered for one student. */
export interface StaffEntry extends Circumstances {
  /** More days, or the student's own deadline. */
  extension?: number | string;
  submitted?: string;
  comment?: string;
}

/** Thrown by a column, with what the cell should hold. */
export class BadCell extends Error {}

export interface Column {
  heading: string;
  /** Other headings that mean the same. */
  aliases?: string[];
  read(cell: string, entry: StaffEntry, heading: string): void;
}

const YES = /^(y|yes|x|true|1|✓|ja|oui|s[ií]|wahr|vrai|verdadero)$/i;
const NO = /^(n|no|false|0|nein|non|falsch|faux|falso)$/i;
const MOST_ATTEMPTS = 10_000;

function mark(cell: string, most: number): number {
  const value = parseNumber(cell);
  if (value !== undefined && value >= 0 && value <= most && /^[^.,]*([.,]\d{0,2}0*)?$/.test(cell)) return value;
  throw new BadCell(`a number from 0 to ${most}, with two decimals at most`);
}

function whole(cell: string, least: number, most: number): number {
  const value = parseNumber(cell);
  if (value !== undefined && Number.isInteger(value) && value >= least && value <= most) return value;
  throw new BadCell(`a whole number from ${least} to ${most}`);
}

function yes(cell: string): boolean {
  if (YES.test(cell) || NO.test(cell)) return YES.test(cell);
  throw new BadCell("yes or no");
}

/** Spreadsheets write dates back in their own way. One whose day and month could be swapped is refused. */
function moment(written: string, wanted: string): string {
  const named = ["d MMM yyyy", "d MMMM yyyy", "d-MMM-yyyy", "MMM d, yyyy", "MMMM d, yyyy"];
  const cell = written.replace(/^.*?\d{4}/, (day) => {
    const dates = named.map((format) => DateTime.fromFormat(day, format, { locale: "en" }).toISODate());
    return dates.find(Boolean) ?? day;
  });
  const [, a = "", separator, b = "", year, rest = ""] = /^(\d{1,2})([./-])(\d{1,2})\2(\d{4})(.*)$/.exec(cell) ?? [];
  const dayFirst = separator === "." || Number(a) > 12;
  const clear = year !== undefined && (dayFirst || Number(b) > 12 || Number(a) === Number(b));
  const dated = clear
    ? `${year}-${(dayFirst ? b : a).padStart(2, "0")}-${(dayFirst ? a : b).padStart(2, "0")}${rest}`
    : cell;
  const text = dated.replace(
    /(\d{1,2})(:[\d:]+) ?([ap])m$/i,
    (_all, hour, minutes, half) => `${(Number(hour) % 12) + (/p/i.test(half) ? 12 : 0)}${minutes}`,
  );
  if (parseMoment(text, "UTC", "event")) return text;
  throw new BadCell(wanted);
}

function set<Key extends "staff" | "reschedules" | "earlierAttempts" | "overrides">(
  entry: StaffEntry,
  key: Key,
  id: string,
  value: NonNullable<StaffEntry[Key]>[string],
): void {
  entry[key] = { ...entry[key], [id]: value };
}

/** The columns of an assignment's marks sheet, after the id and the name. */
export function columnsOf(manifest: Manifest): Column[] {
  const rescheduled = manifest.staff.filter(({ reschedules }) => reschedules.length > 0);
  const field = <Key extends keyof StaffEntry>(
    heading: string,
    key: Key,
    read: (cell: string) => StaffEntry[Key],
    ...aliases: string[]
  ): Column => ({
    heading,
    aliases,
    read: (cell, entry) => {
      entry[key] = read(cell);
    },
  });
  const date = "a date written year first, such as 2027-03-05 23:59";
  return [
    ...manifest.staff.map(
      ({ id, points }): Column => ({ heading: id, read: (cell, entry) => set(entry, "staff", id, mark(cell, points)) }),
    ),
    ...rescheduled.map(
      ({ id }): Column => ({
        heading: `${id} reschedules`,
        aliases: rescheduled.length === 1 ? ["reschedules"] : [],
        read: (cell, entry) => set(entry, "reschedules", id, whole(cell, 0, 99)),
      }),
    ),
    ...manifest.deductions.map(
      ({ id }): Column => ({
        heading: `${id} missed`,
        aliases: [id],
        read: (cell, entry, heading) => {
          const inWords = /^(missed|absent|present|attended)$/i.test(cell);
          if (!inWords && heading !== `${id} missed`)
            throw new BadCell(`"missed" or "present", since a yes under this heading could mean either`);
          if (inWords ? /^(missed|absent)$/i.test(cell) : yes(cell)) entry.missed = [...(entry.missed ?? []), id];
        },
      }),
    ),
    ...manifest.problems
      .filter(({ attempts }) => attempts !== undefined)
      .map(
        ({ id }): Column => ({
          heading: `${id} attempts`,
          read: (cell, entry) =>
            set(entry, "earlierAttempts", id, new Array(Math.max(0, whole(cell, 0, MOST_ATTEMPTS) - 1)).fill(0)),
        }),
      ),
    field("extension", "extension", (cell) =>
      parseNumber(cell) === undefined ? moment(cell, `a number of days, or ${date}`) : whole(cell, 0, 365),
    ),
    field("submitted", "submitted", (cell) => moment(cell, date)),
    ...(manifest.extraCredit > 0
      ? [
          field("extra credit", "extraCredit", (cell) => mark(cell, manifest.extraCredit)),
          field("extra credit approved", "extraCreditApproved", yes, "approved"),
        ]
      : []),
    ...[...automaticParts(manifest)].map(
      ([id, points]): Column => ({
        heading: `${id} override`,
        aliases: [`override ${id}`],
        read: (cell, entry) => set(entry, "overrides", id, mark(cell, points)),
      }),
    ),
    field("comment", "comment", (cell) => cell),
  ];
}
