// A marks sheet is an import and an export of the staff's record. Sheets are joined with it cell by cell.

import { relative, resolve } from "node:path";
import type { Manifest } from "../../assignment/manifest-schema.js";
import { groupBy } from "../../collections.js";
import { digest } from "../../digest.js";
import { readIfPresent, truePath } from "../../files/paths.js";
import { inert } from "../../report/spreadsheet.js";
import { count, listed } from "../../words.js";
import type { Student } from "../students.js";
import type { Entry } from "./facts.js";
import { type Cell, marksSheet, refuseMistakes, type Sheet } from "./marks-sheet.js";
import type { StaffRecord } from "./record.js";
import { currentMarks, originOf, valuesOf } from "./staff-marks.js";

type Mark = Entry<"mark">;

const OUTCOMES = ["new", "changed", "cleared", "passed over (changed elsewhere since)"] as const;

/** What the record knows of the sheet at one path. */
interface Known {
  entries: Entry<"sheet">[];
  shows: Set<string>;
  made: Set<string>;
}

/** A cell, with what its sheet showed there before. */
interface Offer extends Cell {
  known: Known;
  shown: Mark[];
}

function digestOfFile(path: string): string | undefined {
  const bytes = readIfPresent(path);
  return bytes && digest(bytes.toString("latin1"));
}

/** A comment comes back from our own sheet as we wrote it there: on one line, and made harmless. */
function isSame(a: string, b: string): boolean {
  const written = (text: string): string => inert(text).replace(/(^|;)'/g, "$1");
  return written(a) === written(b);
}

export class SheetExchange {
  readonly #out: string;

  constructor(
    private readonly record: StaffRecord,
    private readonly students: readonly Student[],
    out: string,
  ) {
    this.#out = truePath(out);
  }

  /** Adds the sheets' marks to the record, and gives a sentence on what that changed. A conflict is refused. */
  import(sheets: readonly Sheet[]): string {
    const known = sheets.map(({ path }) => this.#known(path));
    const offers = sheets.map(({ cells }, index) => cells.map((cell) => this.#offer(cell, known[index] as Known)));
    const conflicts: string[] = [];
    const outcomes = [...groupBy(offers.flat(), ({ student, heading }) => `${heading}\n${student.id}`).values()].map(
      (sameCell) => this.#join(sameCell as [Offer, ...Offer[]], conflicts),
    );
    refuseMistakes(
      conflicts,
      "Nothing was changed. Make the two agree, or blank one. To start again from these sheets, add --forget marks.",
    );
    for (const [index, { path }] of sheets.entries()) {
      const shows = (offers[index] ?? []).flatMap((offer) => this.#nowShown(offer));
      this.#remember(path, digestOfFile(path) ?? "", shows, known[index] as Known);
    }
    const tally = OUTCOMES.map((kind) => [outcomes.filter((outcome) => outcome === kind).length, kind] as const)
      .filter(([amount]) => amount > 0)
      .map(([amount, kind]) => `${count(amount, "cell")} ${kind}`);
    return `Staff marks: read ${listed(sheets.map(({ path }) => path))}, with ${listed(tally) || "nothing new"}.`;
  }

  /** The sheet to write at a path, with every mark that the record holds. */
  export(path: string, manifest: Manifest): string {
    const text = marksSheet(this.students, manifest, (student, heading) => {
      const [value = "", rival] = valuesOf(this.#marks(student, heading));
      return rival === undefined ? value : "";
    });
    const shows = this.students.flatMap((student) => currentMarks(student, this.record));
    if (shows.length > 0) this.#remember(path, digest(Buffer.from(text).toString("latin1")), shows, this.#known(path));
    return text;
  }

  /** Whether the file at a path is as it was when we last read it or wrote it. */
  isUpToDate(path: string): boolean {
    const present = digestOfFile(path);
    return present === undefined || this.record.current("sheet").some(({ value }) => value?.digest === present);
  }

  /** The sheets that have been given before, wherever they now are. */
  rememberedPaths(): string[] {
    const sheets = this.record.current("sheet").filter(({ value }) => value !== null);
    return [...new Set(sheets.flatMap(({ path, relativePath }) => [path, resolve(this.#out, relativePath)]))];
  }

  #marks(student: Student, heading: string): Mark[] {
    return currentMarks(student, this.record).filter(({ column }) => column === heading);
  }

  #known(path: string): Known {
    const [whole, fromResults] = this.#spellings(path);
    const entries = this.record
      .current("sheet")
      .filter((sheet) => sheet.path === whole || sheet.relativePath === fromResults);
    const ids = (key: "shows" | "made"): Set<string> => new Set(entries.flatMap(({ value }) => value?.[key] ?? []));
    return { entries, shows: ids("shows"), made: ids("made") };
  }

  #spellings(path: string): [whole: string, fromResults: string] {
    const whole = truePath(path);
    return [whole, relative(this.#out, whole).replaceAll("\\", "/")];
  }

  #offer(cell: Cell, known: Known): Offer {
    const ids = [cell.student.id, ...cell.student.otherIds];
    const marks = ids.flatMap((id) => this.record.allMarks(id));
    return { ...cell, known, shown: marks.filter(({ id, column }) => column === cell.heading && known.shows.has(id)) };
  }

  /** Joins what several sheets say in one cell with what the record says. */
  #join(offers: [Offer, ...Offer[]], conflicts: string[]): (typeof OUTCOMES)[number] | undefined {
    const [{ student, heading }] = offers;
    const current = this.#marks(student, heading);
    const standing = current.filter(({ value }) => value !== null);
    // A cell that nobody has touched since we last saw it says nothing new, even if the mark has moved on.
    const isTouched = ({ value, shown }: Offer): boolean =>
      valuesOf(shown).length !== 1 || !isSame(valuesOf(shown)[0] ?? "", value);
    const filled = offers.filter(({ value }) => value !== "");
    const [edit] = filled.filter(isTouched);
    const add = (value: string | null, from: string): Entry =>
      this.record.add({ kind: "mark", student: student.id, name: student.name, column: heading, value, from }, current);
    if (!edit) {
      const isOutdated = ({ value }: Offer): boolean => !standing.some((mark) => isSame(mark.value ?? "", value));
      if (filled.some(isOutdated)) return "passed over (changed elsewhere since)";
      const blanked = offers.find(({ value, known }) => value === "" && standing.some(({ id }) => known.made.has(id)));
      if (!blanked || filled.length > 0 || valuesOf(standing).length > 1) return undefined;
      add(null, blanked.place);
      return "cleared";
    }
    const differing = standing.filter(({ value }) => !isSame(value ?? "", edit.value));
    const rival = filled.filter(isTouched).find(({ value }) => !isSame(value, edit.value));
    const isSeen = (mark: Mark): boolean =>
      offers.some((offer) => isTouched(offer) && valuesOf(offer.shown).includes(mark.value ?? ""));
    // Where the record itself holds two values, staff have been asked for the right one.
    const unseen = valuesOf(standing).length > 1 ? undefined : differing.find((mark) => !isSeen(mark));
    if (rival || unseen) {
      const other = rival ? `"${rival.value}" (${rival.place})` : originOf(unseen as Mark);
      const whose = `${student.name} (${student.id})`;
      conflicts.push(`${edit.place}, column "${heading}": "${edit.value}" for ${whose} conflicts with ${other}.`);
      return undefined;
    }
    if (standing.length > 0 && differing.length === 0) return undefined;
    edit.known.made.add(add(edit.value, edit.place).id);
    return standing.length > 0 ? "changed" : "new";
  }

  #nowShown({ student, heading, value, shown }: Offer): Mark[] {
    if (value === "") return [];
    const agreeing = this.#marks(student, heading).filter((mark) => isSame(mark.value ?? "", value));
    return agreeing.length > 0 ? agreeing : shown;
  }

  #remember(path: string, content: string, shown: Mark[], { entries, made }: Known): void {
    const current = new Set(this.record.current("mark").map(({ id }) => id));
    const value = {
      digest: content,
      shows: shown.map(({ id }) => id),
      made: [...made].filter((id) => current.has(id)),
    };
    const [whole, relativePath] = this.#spellings(path);
    const isKnown = entries.length === 1 && entries[0]?.path === whole;
    if (isKnown && JSON.stringify(entries[0]?.value) === JSON.stringify(value)) return;
    this.record.add({ kind: "sheet", path: whole, relativePath, value }, entries);
  }
}
