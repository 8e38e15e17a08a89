// A results folder, opened for one run: locked, known to be ours, and with nobody's work in the way.

import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "../errors.js";
import { OwnFiles } from "../files/own-files.js";
import { isFolder, truePath } from "../files/paths.js";
import { PARTIAL_PREFIX } from "../files/write-whole.js";
import { marksInOldGradebook } from "../gradebook/mark-changes.js";
import { StaffRecord } from "../staff/record.js";
import { isBlankSheet } from "../staff/sheets/marks-sheet.js";
import { OWN_SHEET, SheetsRead } from "../staff/sheets/sheets-read.js";
import { whileLocked } from "./lock.js";
import { OWN_FOLDER, pageOf, Store, type StoredClass } from "./store.js";

/** The files that are written afresh on each run, besides the students' pages. */
const REWRITTEN = ["gradebook.csv", "index.html", "roster-filled.csv", "feedback.zip"];

export class ResultsFolder {
  readonly store: Store;
  /** It differs from the store's once a run has written to the folder. */
  readonly stampWhenOpened: string;
  readonly files: OwnFiles;
  readonly record: StaffRecord;
  readonly readings: SheetsRead;
  /** The class that the last run left. */
  readonly earlier: StoredClass | undefined;
  /** What the person should be told about what is remembered here. */
  readonly notices: string[] = [];
  /** It is from an earlier dicegrade, and has no record of its files or of what staff gave it. */
  readonly needsUpgrade: boolean;

  private constructor(
    readonly out: string,
    who?: string,
  ) {
    this.store = new Store(out);
    this.stampWhenOpened = this.store.stamp;
    this.files = new OwnFiles(out, OWN_FOLDER);
    this.record = new StaffRecord(out, who);
    this.readings = new SheetsRead(this.store, this.files, this.record);
    this.earlier = this.store.readClass();
    this.needsUpgrade = this.store.isOurs && !this.files.hasRecord && this.store.readPublished() === undefined;
  }

  /** Opens a folder without its lock. Nothing may be written then, except to the log of `who`. */
  static forReading(out: string, who?: string): { folder: ResultsFolder; stored: StoredClass } {
    const folder = new ResultsFolder(out, who);
    if (folder.earlier) return { folder, stored: folder.earlier };
    throw new UsageError(`${out} is not a results folder. Give the folder that \`grade --out\` wrote.`);
  }

  /** `inputs` are the paths that the run will read. */
  static open<Value>(
    out: string,
    assignment: string,
    { inputs, who }: { inputs: readonly (string | undefined)[]; who?: string },
    work: (folder: ResultsFolder) => Promise<Value>,
  ): Promise<Value> {
    const outputs = REWRITTEN.map((name) => truePath(join(out, name)).toLowerCase());
    const clash = inputs.find((input) => input && outputs.includes(truePath(input).toLowerCase()));
    if (clash)
      throw new UsageError(`${clash} is written afresh on each run. Give a copy of it that is kept somewhere else.`);
    return whileLocked(out, join(out, OWN_FOLDER), () => {
      const folder = new ResultsFolder(out, who);
      const held = folder.earlier?.manifest.id ?? assignment;
      if (held !== assignment)
        throw new UsageError(`${out} holds the results of ${held}. Give this assignment another --out.`);
      if (existsSync(join(out, "stored", "class.json")) && !folder.store.isOurs)
        throw new UsageError(
          `${out} is not a results folder, and its stored/class.json would be overwritten. Choose another --out.`,
        );
      return work(folder);
    });
  }

  /** Makes sure that these files can be written with nothing lost. It comes before any grading, to spare the wait. */
  async makeWayFor(names: readonly string[]): Promise<void> {
    if (this.needsUpgrade) await this.#upgrade();
    const fix = this.store.isOurs
      ? "Move it or rename it, and run this again. To change a mark, use the marks sheet."
      : "Choose another --out.";
    this.files.requireFree(names, fix);
    if (!this.files.isFree(OWN_SHEET) && (await isBlankSheet(this.files.pathOf(OWN_SHEET))))
      this.files.adopt(OWN_SHEET);
    if (this.store.readPublished() === undefined) this.store.writePublished({ marks: [] });
    this.#clearScratch();
  }

  async #upgrade(): Promise<void> {
    const { earlier, store, files } = this;
    const marks = earlier ? await marksInOldGradebook(files.pathOf("gradebook.csv"), earlier, store) : [];
    const pages = earlier?.students.map(({ id }) => pageOf(id)) ?? [];
    const aside = files.setAside([...REWRITTEN, ...pages], "before-upgrade");
    store.writePublished({ marks });
    if (aside)
      this.notices.push(
        `${this.out} is from an earlier dicegrade. Its gradebook and pages are now in ${aside}, in case they were edited. It did not remember --deadline, --roster or --marks, so give each of those once more.`,
      );
  }

  /** Clears away what a killed run left half written. */
  #clearScratch(): void {
    const { scratch } = this.files;
    for (const name of isFolder(scratch) ? readdirSync(scratch) : [])
      if (name.startsWith(PARTIAL_PREFIX)) rmSync(join(scratch, name), { recursive: true, force: true });
  }
}
