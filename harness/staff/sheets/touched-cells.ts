// What each cell of a sheet showed before someone worked on it. Only a cell that differs from that says anything.
import { inert } from "../../report/spreadsheet.js";
import type { Entry } from "../facts.js";
import type { StaffRecord } from "../record.js";
import { headingsOf } from "../renames.js";
import { entriesAbout, valuesOf } from "../staff-marks.js";
import type { Cell, Sheet } from "./marks-sheet.js";
import type { SheetRead } from "./sheets-read.js";

export type Mark = Entry<"mark">;

export interface Offer extends Cell {
  /** Every entry that this cell of the record has ever had. */
  history: Mark[];
  /** Those that the sheet showed, when it was written or when it was last read. */
  shown: Mark[];
  isTouched: boolean;
}

export interface Offers {
  offers: Offer[];
  /** The reading that this sheet is a later version of. */
  earlier?: SheetRead;
}

/** A comment comes back from our own sheet as we wrote it there: on one line, and made harmless. */
export function isSame(a: string, b: string): boolean {
  const written = (text: string): string => inert(text).replace(/(^|;)'/g, "$1");
  return written(a) === written(b);
}

/** A cell that markers disagree on is written blank. */
export function cellText(marks: readonly Mark[]): string {
  const [value = "", conflicting] = valuesOf(marks);
  return conflicting === undefined ? value : "";
}

/** Whether a sheet already knows of an entry, or of one that has replaced it. */
export function knowsOf({ history, shown, state }: Offer, mark: Mark, record: StaffRecord): boolean {
  const known = [...shown, ...history.filter((own) => state?.disputes(own))];
  return known.some((later) => later === mark || record.follows(later, mark));
}

function offerOf(cell: Cell, history: Mark[], shown: Mark[]): Offer {
  return { ...cell, history, shown, isTouched: !isSame(cellText(shown), cell.value) };
}

/** The cell against the state that its row was written from. After `--forget marks`, all that it holds is new. */
function asWritten(cell: Cell, record: StaffRecord): Offer {
  const headings = headingsOf(cell.column);
  const history = entriesAbout(cell.student, record).filter(
    (entry): entry is Mark => entry.kind === "mark" && headings.includes(entry.column),
  );
  const isForgotten = history.every((mark) => mark.forgets || !record.isCurrent(mark));
  return offerOf(cell, history, isForgotten ? [] : history.filter((mark) => cell.state?.shows(mark)));
}

/** How a sheet compares with one that was read before. */
interface Likeness {
  earlier: SheetRead;
  offers: Offer[];
  /** How many of the earlier one's cells are as they were, are changed, and are blank or gone. */
  same: number;
  changed: number;
  dropped: number;
  /** How many cells are filled in that the earlier one did not have. */
  added: number;
}

function likenessTo(earlier: SheetRead, written: readonly Offer[], record: StaffRecord): Likeness {
  const ids = new Set(earlier.shows);
  const likeness: Likeness = { earlier, offers: [], same: 0, changed: 0, dropped: 0, added: 0 };
  for (const offer of written) {
    const read = offer.history.filter(({ id }) => ids.delete(id));
    const newer = read.filter((mark) => !knowsOf(offer, mark, record));
    const since = newer.length > 0 ? offerOf(offer, offer.history, newer) : offer;
    likeness.offers.push(since);
    if (cellText(newer) === "") likeness.added += Number(since.isTouched && since.value !== "");
    else if (since.value === "") likeness.dropped++;
    else if (since.isTouched) likeness.changed++;
    else likeness.same++;
  }
  // The rest were in rows or columns that this sheet lacks.
  likeness.dropped += [...ids].filter((id) => record.entry(id)?.value).length;
  return likeness;
}

/** Two markers' sheets may be saved in one place. The second lacks the first's marks, and has others or none. */
function isLaterVersion({ same, changed, dropped, added }: Likeness, isOnlyCandidate: boolean): boolean {
  if (dropped === 0) return true;
  if (added > 0) return same > dropped;
  if (same + changed > 0) return true;
  // An empty sheet may be anybody's. It takes back one mark at most, and only if no other sheet has been in its place.
  return dropped === 1 && isOnlyCandidate;
}

/** `candidates` are the readings that the sheet may be a later version of, the oldest first. */
export function offersOf({ cells }: Sheet, candidates: readonly SheetRead[], record: StaffRecord): Offers {
  const written = cells.map((cell) => asWritten(cell, record));
  const likenesses = candidates.map((earlier) => likenessTo(earlier, written, record));
  const fitting = likenesses.filter((likeness) => isLaterVersion(likeness, candidates.length === 1));
  const best = fitting.sort((a, b) => a.same - b.same || a.changed - b.changed).at(-1);
  return best ?? { offers: written };
}
