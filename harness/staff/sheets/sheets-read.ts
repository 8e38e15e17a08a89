// The marks sheets that a results folder has read, so that one can be corrected and given again.
import { readdirSync } from "node:fs";
import { relative, resolve } from "node:path";
import type { OwnFiles } from "../../files/own-files.js";
import { isFolder, readIfPresent, truePath } from "../../files/paths.js";
import type { Store, StoredSheet } from "../../results-folder/store.js";
import type { StaffRecord } from "../record.js";
import { digestOfSheet } from "./marks-sheet.js";

export const OWN_SHEET = "marks.csv";
/** What the folder's sheet is called once a spreadsheet or a sync tool has saved it beside itself. */
const SAVED_AS = /^marks.*\.(csv|xlsx)$/i;

export type SheetRead = StoredSheet;

function isInside({ relativePath }: SheetRead): boolean {
  return !/^(\.\.\/|\/|\w:)/.test(relativePath);
}

export class SheetsRead {
  #readings: SheetRead[];
  /** The digest that the folder's own sheet had when the gradebook was last written. */
  readonly #lastSeen: string | undefined;
  readonly #out: string;

  constructor(
    private readonly store: Store,
    private readonly files: OwnFiles,
    record: StaffRecord,
  ) {
    const stored = store.readSheets();
    // Version 1 of staff's record kept them.
    const older = record
      .current("sheet")
      .flatMap(({ path, relativePath, value }) => (value ? { path, relativePath, ...value } : []));
    this.#readings = stored?.readings ?? older;
    this.#lastSeen = stored?.lastSeen;
    this.#out = truePath(store.out);
  }

  /** Those that a sheet may be a later version of, the oldest first. */
  candidatesFor(path: string, digest: string): SheetRead[] {
    const whole = truePath(path);
    return this.#readings.filter((reading) => reading.digest === digest || this.#placesOf(reading).includes(whole));
  }

  /** Whether the folder's own sheet was just as it was read when the gradebook was last written. Any edit is newer than that. */
  wasUnedited(reading: SheetRead): boolean {
    return reading.digest === this.#lastSeen && reading.relativePath === OWN_SHEET;
  }

  note(path: string, digest: string, shows: string[], earlier?: SheetRead): void {
    const whole = truePath(path);
    const relativePath = relative(this.#out, whole).replaceAll("\\", "/");
    const isReplaced = (reading: SheetRead): boolean =>
      (reading === earlier || reading.digest === digest) && this.#placesOf(reading).includes(whole);
    this.#readings = [
      ...this.#readings.filter((reading) => !isReplaced(reading)),
      { path: whole, relativePath, digest, shows },
    ];
  }

  /** Takes in what a copy of the folder has read. Its marks.csv stays its own, and is never taken for ours. */
  join(copy: SheetsRead): void {
    for (const reading of copy.#readings) {
      const [path = ""] = copy.#placesOf(reading);
      const isKnown = (own: SheetRead): boolean => own.digest === reading.digest && this.#placesOf(own).includes(path);
      if (!this.#readings.some(isKnown)) this.note(path, reading.digest, reading.shows);
    }
  }

  forget(): void {
    this.#readings = [];
  }

  /** The sheets in the folder that someone has edited since they were written or read. */
  unreadInFolder(): string[] {
    const names = isFolder(this.#out) ? readdirSync(this.#out).filter((name) => SAVED_AS.test(name)) : [];
    return names.map((name) => resolve(this.#out, name)).filter((path) => this.#isUnread(path));
  }

  /** The same, with those that were read from elsewhere. */
  unread(): string[] {
    const remembered = this.#readings.flatMap((reading) => this.#placesOf(reading));
    return [...new Set([...this.unreadInFolder(), ...remembered.filter((path) => this.#isUnread(path))])];
  }

  save(): void {
    this.store.writeSheets({ readings: this.#readings, lastSeen: digestOfSheet(this.files.pathOf(OWN_SHEET)) });
  }

  #isUnread(path: string): boolean {
    const bytes = isFolder(path) ? undefined : readIfPresent(path);
    if (!bytes?.length || this.files.hasWritten(OWN_SHEET, bytes)) return false;
    const digest = digestOfSheet(path);
    return !this.#readings.some((reading) => reading.digest === digest);
  }

  /** Where its file may now be. A sheet outside the folder may have been moved with it, or left behind. */
  #placesOf(reading: SheetRead): string[] {
    const moved = resolve(this.#out, reading.relativePath);
    return isInside(reading) ? [moved] : [reading.path, moved];
  }
}
