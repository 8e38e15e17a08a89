// What staff have told a results folder. Results can be made again and this cannot, so it is kept apart, in staff/.
// Each person adds to a log of their own. Logs from a shared drive, from git or from shards then join with no server.
import { randomBytes } from "node:crypto";
import { readdirSync } from "node:fs";
import { hostname, userInfo } from "node:os";
import { join } from "node:path";
import { appendTo, groupBy } from "../../collections.js";
import { digest } from "../../digest.js";
import { UsageError } from "../../errors.js";
import { appendToLog, linesOfLog, parseJson } from "../../files/line-log.js";
import { isFolder, stampOfFile } from "../../files/paths.js";
import { byCodeUnit, count } from "../../words.js";
import { type Entry, entrySchema, type Fact, VERSION } from "./facts.js";
import { isMarking, studentOf } from "./topics.js";

/** A fact, with the id that its entry is to have and the ids of those that it replaces. */
export interface Change<Said extends Fact = Fact> {
  id: string;
  fact: Said;
  replaces: string[];
}

interface Log {
  stamp: string;
  /** The lines that have been understood, so that a log that grows is not parsed all over again. */
  known: Set<string>;
  damaged: number;
}

function account(): string {
  try {
    return `${userInfo().username}@${hostname()}`;
  } catch {
    // A container's user may have no name.
    return `staff@${hostname()}`;
  }
}

/** No two machines write to one file, even under one name, since a shared drive cannot join what they add. */
function logName(who: string): string {
  const readable = who.replace(/[^\w@.-]/g, "_").slice(0, 100);
  return who === account() ? `${readable}.jsonl` : `${readable}-${digest(`${who} ${account()}`).slice(0, 6)}.jsonl`;
}

/** The same order on every machine, whichever log was read first. */
export function byTime(a: Entry, b: Entry): number {
  return byCodeUnit(a.when, b.when) || byCodeUnit(a.id, b.id);
}

export class StaffRecord {
  readonly #entries = new Map<string, Entry>();
  readonly #byKind = new Map<Fact["kind"], Entry[]>();
  readonly #byStudent = new Map<string, Entry[]>();
  readonly #replaced = new Set<string>();
  readonly #logs = new Map<string, Log>();
  readonly #joinedFlags: string[] = [];
  readonly #folder: string;
  #unsaved: Entry[] = [];

  constructor(
    resultsFolder: string,
    readonly who: string = account(),
  ) {
    this.#folder = join(resultsFolder, "staff");
    this.refresh();
  }

  /** What a person should look at in the logs themselves. */
  get flags(): string[] {
    const own = [...this.#logs]
      .filter(([, { damaged }]) => damaged > 0)
      .map(
        ([path, { damaged }]) =>
          `${path} has ${count(damaged, "line")} that cannot be read. Mend or delete what is damaged, and check the marks.`,
      );
    return [...own, ...this.#joinedFlags];
  }

  /** Reads whatever has been added to the logs, and gives the entries that are new. */
  refresh(): Entry[] {
    const names = isFolder(this.#folder) ? readdirSync(this.#folder) : [];
    const logs = names.filter((name) => name.endsWith(".jsonl")).sort();
    return logs.flatMap((name) => this.#read(join(this.#folder, name)));
  }

  /** How many things markers have ever said. While this stands still, no mark moves. */
  get markings(): number {
    return [...this.#entries.values()].filter((entry) => isMarking(entry) && entry.kind !== "pair").length;
  }

  entry(id: string): Entry | undefined {
    return this.#entries.get(id);
  }

  isCurrent({ id }: Entry): boolean {
    return !this.#replaced.has(id);
  }

  /** The entries that nothing has replaced. Two with different values for one thing are a conflict. */
  current<Kind extends Fact["kind"]>(kind: Kind): Entry<Kind>[] {
    return ((this.#byKind.get(kind) ?? []) as Entry<Kind>[]).filter((entry) => this.isCurrent(entry));
  }

  /** The whole class's marks that have been neither replaced nor taken back. */
  standingMarks(): Entry<"mark">[] {
    return this.current("mark").filter(({ value }) => value !== null);
  }

  /** Everything that has ever been said about one student. */
  about(student: string): Entry[] {
    return this.#byStudent.get(student) ?? [];
  }

  allMarks(student: string): Entry<"mark">[] {
    return this.about(student).filter((entry): entry is Entry<"mark"> => entry.kind === "mark");
  }

  /** Nothing is written until `save`, so a run that is refused changes nothing. */
  add(fact: Fact, replaced: readonly Entry[]): Entry {
    const id = randomBytes(9).toString("base64url");
    const entry = this.#entryFor({ id, fact, replaces: replaced.map((old) => old.id) });
    this.#note(entry);
    this.#unsaved.push(entry);
    return entry;
  }

  /** Writes changes through to the disk. They count only once `refresh` has read them back from there. */
  commit(changes: readonly Change[]): void {
    this.#append(changes.map((change) => this.#entryFor(change)));
  }

  /** Takes in another folder's entries. */
  join(other: StaffRecord): void {
    if (other.#folder !== this.#folder) this.#joinedFlags.push(...other.flags);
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
    this.#append(this.#unsaved);
    this.#unsaved = [];
  }

  #entryFor({ id, fact, replaces }: Change): Entry {
    return { version: VERSION, id, when: new Date().toISOString(), who: this.who, ...fact, replaces };
  }

  #append(entries: readonly Entry[]): void {
    appendToLog(join(this.#folder, logName(this.who)), entries, true);
  }

  #read(path: string): Entry[] {
    const stamp = stampOfFile(path);
    const { stamp: before, known = new Set<string>() } = this.#logs.get(path) ?? {};
    if (stamp === before) return [];
    const lines = linesOfLog(path).filter((line) => !known.has(line));
    const values = lines.map(parseJson);
    if (values.some((value) => Number((value as { version?: unknown } | undefined)?.version) > VERSION))
      throw new UsageError(`${path} is from a newer dicegrade. Update dicegrade to read it.`);
    const added: Entry[] = [];
    let damaged = 0;
    for (const [place, line] of lines.entries()) {
      const entry = entrySchema.safeParse(values[place]).data;
      if (entry) known.add(line);
      else damaged++;
      if (!entry || this.#entries.has(entry.id)) continue;
      this.#note(entry);
      added.push(entry);
    }
    this.#logs.set(path, { stamp, known, damaged });
    return added;
  }

  #note(entry: Entry): void {
    this.#entries.set(entry.id, entry);
    appendTo(this.#byKind, entry.kind, entry);
    const student = studentOf(entry);
    if (student !== undefined) appendTo(this.#byStudent, student, entry);
    for (const id of entry.replaces) this.#replaced.add(id);
  }
}
