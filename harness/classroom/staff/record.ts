// What staff have told a results folder. Results can be made again and this cannot, so it is kept apart, in staff/.
// Each person adds to a log of their own. Logs from a shared drive, from git or from shards then join with no server.
import { randomBytes } from "node:crypto";
import { readdirSync } from "node:fs";
import { hostname, userInfo } from "node:os";
import { join } from "node:path";
import * as z from "zod";
import { appendTo, groupBy } from "../../collections.js";
import { UsageError } from "../../errors.js";
import { appendToLog, readLog } from "../../files/line-log.js";
import { isFolder } from "../../files/paths.js";
import { count } from "../../words.js";
import { tableSchema } from "../table.js";

const VERSION = 1;

/** In each, a value of null takes back what was said before. */
const factSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("mark"),
    student: z.string(),
    name: z.string(),
    /** The heading of a marks sheet's column. */
    column: z.string(),
    value: z.string().nullable(),
    /** The file and row that it came from. */
    from: z.string().optional(),
    /** A digest of the student's work at the time. */
    work: z.string().optional(),
  }),
  z.object({ kind: z.literal("deadline"), value: z.string().nullable() }),
  z.object({
    kind: z.literal("roster"),
    value: z.object({ table: tableSchema, column: z.string().optional() }).nullable(),
  }),
  z.object({
    kind: z.literal("sheet"),
    path: z.string(),
    /** The same path from the results folder, which stays true when the two are moved together. */
    relativePath: z.string(),
    value: z
      .object({
        digest: z.string(),
        /** The ids of the marks that it showed when it was last read or written. It may change these. */
        shows: z.array(z.string()),
        /** Those that came from it. A blank cell takes these back. */
        made: z.array(z.string()),
      })
      .nullable(),
  }),
]);

const stampSchema = z.object({
  version: z.literal(VERSION),
  id: z.string(),
  when: z.string(),
  who: z.string(),
  /** The ids of the entries that it replaces. Clocks differ, so the time decides nothing. */
  replaces: z.array(z.string()),
});
const entrySchema = z.intersection(stampSchema, factSchema);

export type Fact = z.infer<typeof factSchema>;
export type Entry<Kind extends Fact["kind"] = Fact["kind"]> = z.infer<typeof stampSchema> & Fact & { kind: Kind };

function whoIsThis(): string {
  try {
    return `${userInfo().username}@${hostname()}`;
  } catch {
    // A container's user may have no name.
    return `staff@${hostname()}`;
  }
}

export class StaffRecord {
  readonly flags: string[] = [];
  readonly #entries = new Map<string, Entry>();
  readonly #marksByStudent = new Map<string, Entry<"mark">[]>();
  readonly #replaced = new Set<string>();
  readonly #folder: string;
  #unsaved: Entry[] = [];

  constructor(resultsFolder: string) {
    this.#folder = join(resultsFolder, "staff");
    const names = isFolder(this.#folder) ? readdirSync(this.#folder) : [];
    for (const name of names.filter((path) => path.endsWith(".jsonl")).sort()) this.#read(join(this.#folder, name));
  }

  /** The entries that nothing has replaced. Two with different values for one thing are a conflict. */
  current<Kind extends Fact["kind"]>(kind: Kind): Entry<Kind>[] {
    return [...this.#entries.values()].filter(
      (entry): entry is Entry<Kind> => entry.kind === kind && !this.#replaced.has(entry.id),
    );
  }

  /** The whole class's marks that have been neither replaced nor taken back. */
  standingMarks(): Entry<"mark">[] {
    return this.current("mark").filter(({ value }) => value !== null);
  }

  currentMarks(student: string): Entry<"mark">[] {
    return this.allMarks(student).filter(({ id }) => !this.#replaced.has(id));
  }

  allMarks(student: string): Entry<"mark">[] {
    return this.#marksByStudent.get(student) ?? [];
  }

  /** Nothing is written until `save`, so a run that is refused changes nothing. */
  add(fact: Fact, replaced: readonly Entry[]): Entry {
    const stamp = { id: randomBytes(9).toString("base64url"), when: new Date().toISOString(), who: whoIsThis() };
    const entry: Entry = { version: VERSION, ...stamp, ...fact, replaces: replaced.map(({ id }) => id) };
    this.#note(entry);
    this.#unsaved.push(entry);
    return entry;
  }

  /** Takes in another folder's entries. */
  join(other: StaffRecord): void {
    this.flags.push(...other.flags);
    for (const entry of other.#entries.values()) {
      if (this.#entries.has(entry.id)) continue;
      this.#note(entry);
      this.#unsaved.push(entry);
    }
  }

  /** `workOf` gives a digest of a student's work as it now is. New marks are taken to be about that. */
  save(workOf: (student: string) => string | undefined): void {
    const marks = this.#unsaved.filter(
      (entry): entry is Entry<"mark"> => entry.kind === "mark" && entry.work === undefined,
    );
    for (const [student, theirs] of groupBy(marks, (mark) => mark.student)) {
      const work = workOf(student);
      for (const mark of theirs) mark.work = work;
    }
    for (const [who, entries] of groupBy(this.#unsaved, (entry) => entry.who))
      appendToLog(join(this.#folder, `${who.replace(/[^\w@.-]/g, "_").slice(0, 100)}.jsonl`), entries, true);
    this.#unsaved = [];
  }

  #read(path: string): void {
    const lines = readLog(path);
    if (lines.some((line) => Number((line as { version?: unknown } | undefined)?.version) > VERSION))
      throw new UsageError(`${path} is from a newer dicegrade. Update dicegrade to read it.`);
    const entries = lines.flatMap((line) => entrySchema.safeParse(line).data ?? []);
    for (const entry of entries) if (!this.#entries.has(entry.id)) this.#note(entry);
    if (entries.length === lines.length) return;
    const damaged = count(lines.length - entries.length, "line");
    this.flags.push(`${path} has ${damaged} that cannot be read. Mend or delete what is damaged, and check the marks.`);
  }

  #note(entry: Entry): void {
    this.#entries.set(entry.id, entry);
    if (entry.kind === "mark") appendTo(this.#marksByStudent, entry.student, entry);
    for (const id of entry.replaces) this.#replaced.add(id);
  }
}
