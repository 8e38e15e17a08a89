// Reads a column of dates as spreadsheets and platforms write them, in any language.
import { DateTime } from "luxon";
import { parseMoment } from "../assignment/parse-moment.js";
import { halfOfDay, type Vocabulary, vocabularyOf, wordsIn } from "./calendar-words.js";

/** A date's text is year first, such as "2027-03-05" or "2027-03-05 23:59". It has no zone unless one was written. */
export type DateRead = { kind: "date"; text: string } | { kind: "ambiguous" } | { kind: "unreadable" };

export interface DateOptions {
  /** Other cells of the same file. They settle the order of day and month when the column does not. */
  nearby?: readonly string[];
  /** Passes over words that are no part of a date. In what a person typed, such a word may be a time zone. */
  amidOtherWords?: boolean;
}

type Order = "day first" | "month first";

interface Pieces {
  numbers: string[];
  words: string[];
  /** Whether the numbers are joined as 3/5/27 or 3-5-27, which different countries read differently. */
  isOrderOpen: boolean;
  clock?: string;
  /** Whether something that may be a time zone follows the time. */
  mayHaveZone: boolean;
}

const LONGEST = 200;
const CLOCK = /(?<!\d)(\d{1,2})(?::| ?h ?)(\d\d)(?::(\d\d))?(?!\d)/;
const CLOCK_WITH_DOTS = /(?<=\d{4}\D* )(\d{1,2})\.(\d\d)(?:\.(\d\d))?(?=\D*$)/;

function twoDigits(value: number | string): string {
  return String(value).padStart(2, "0");
}

function piecesOf(cell: string): Pieces {
  const text = cell.slice(0, LONGEST).normalize("NFKC").replace(/\s+/g, " ");
  const found = CLOCK.exec(text) ?? CLOCK_WITH_DOTS.exec(text);
  let [date, clock]: [string, string?] = [text];
  let mayHaveZone = false;
  if (found) {
    const [whole, hour = "", minute, second = "00"] = found;
    const [before, after] = [text.slice(0, found.index), text.slice(found.index + whole.length)];
    // In Chinese, Japanese and Korean, the half of the day comes before the time.
    const leading = /[^\P{L}\p{sc=Latin}]{2}(?= ?$)/u.exec(before)?.[0] ?? "";
    const [halfAfter, halfBefore] = [/\d/.test(after) ? undefined : halfOfDay(after), halfOfDay(leading)];
    const half = Number(hour) <= 12 ? (halfAfter ?? halfBefore) : undefined;
    const hours = half ? (Number(hour) % 12) + (half === "pm" ? 12 : 0) : hour;
    clock = `${twoDigits(hours)}:${minute}${second === "00" ? "" : `:${second}`}`;
    mayHaveZone = !halfAfter && !/\d/.test(after) && !/^(uhr|h|)$/.test(wordsIn(after).join(""));
    date = `${halfBefore ? before.replace(leading, "") : before} ${halfAfter ? "" : after}`;
  }
  const isOrderOpen = /(?<!\d)\d{1,2}[/-]\d{1,2}[/-]\d/.test(date);
  return { numbers: date.match(/\d+/g) ?? [], words: wordsIn(date), isOrderOpen, clock, mayHaveZone };
}

/** The order that one date proves by itself. */
function orderOf({ numbers: [first, second], isOrderOpen }: Pieces): Order | undefined {
  if (!isOrderOpen) return undefined;
  if (Number(first) > 12) return "day first";
  return Number(second) > 12 ? "month first" : undefined;
}

function reading(year: string, month: number | string, day: string, clock: string | undefined): DateRead {
  // 27/03/05 has its year first, and must not be taken for a day of 2005.
  const fullYear = year.length === 2 && Number(year) >= 20 ? `20${year}` : year;
  const date = `${fullYear}-${twoDigits(month)}-${twoDigits(day)}`;
  const isReal = /^20\d\d$/.test(fullYear) && DateTime.fromISO(`${date}T${clock ?? "00:00"}`, { zone: "UTC" }).isValid;
  return isReal ? { kind: "date", text: clock ? `${date} ${clock}` : date } : { kind: "unreadable" };
}

function read(pieces: Pieces, columnOrder: Order | undefined, vocabulary: Vocabulary): DateRead {
  const { numbers, words, isOrderOpen, clock } = pieces;
  const [first = "", second = "", third = ""] = numbers;
  if (numbers.length === 2) {
    const month = vocabulary.month(words) ?? 0;
    return first.length === 4 ? reading(first, month, second, clock) : reading(second, month, first, clock);
  }
  if (numbers.length !== 3) return { kind: "unreadable" };
  if (first.length === 4) return reading(first, second, third, clock);
  const isSameEitherWay = !isOrderOpen || Number(first) === Number(second);
  const order = isSameEitherWay ? "day first" : (orderOf(pieces) ?? columnOrder);
  if (order === "month first") return reading(third, first, second, clock);
  const dayFirst = reading(third, second, first, clock);
  return order === undefined && dayFirst.kind === "date" ? { kind: "ambiguous" } : dayFirst;
}

/** One reading for each cell. The order of day and month, and the language, are taken from the whole column. */
export function readDates(column: readonly string[], { nearby = [], amidOtherWords }: DateOptions = {}): DateRead[] {
  const isExact = (cell: string): boolean =>
    /\d(T\d|:\d\d(\.\d+)?(Z|[+-]\d))/.test(cell) && parseMoment(cell, "UTC", "event") !== undefined;
  const allPieces = column.map((cell) => (isExact(cell) ? undefined : piecesOf(cell)));
  const ordersIn = (some: (Pieces | undefined)[]): Set<Order> =>
    new Set(some.flatMap((pieces) => (pieces && orderOf(pieces)) ?? []));
  const own = ordersIn(allPieces);
  const [order, otherOrder] = own.size > 0 ? own : ordersIn(nearby.map(piecesOf));
  const vocabulary = vocabularyOf(allPieces.flatMap((pieces) => (pieces?.numbers.length ? pieces.words : [])));
  return allPieces.map((pieces, place): DateRead => {
    if (!pieces) return { kind: "date", text: column[place]?.trim() ?? "" };
    const hasOtherWords = pieces.mayHaveZone || !pieces.words.every(vocabulary.knows);
    if (hasOtherWords && !amidOtherWords) return { kind: "unreadable" };
    return read(pieces, otherOrder ? undefined : order, vocabulary);
  });
}

/** What a platform wrote, as ISO times with no zone. A cell that holds no sure date and time gives undefined. */
export function readPlatformTimes(column: readonly string[]): (string | undefined)[] {
  return readDates(column, { amidOtherWords: true }).map((date) =>
    date.kind === "date" && date.text.includes(":")
      ? parseMoment(date.text, "UTC", "event")?.toFormat("yyyy-MM-dd'T'HH:mm:ss")
      : undefined,
  );
}
