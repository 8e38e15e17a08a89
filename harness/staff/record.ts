// What staff have told a results folder. Results can be made again and this cannot, so it is kept apart, in staff/.
// Each person adds to a log of their own. Logs from a shared drive, from git or from shards then join with no server.
import { randomBytes } from "node:crypto";
import { basename } from "node:path";
import { appendTo } from "../collections.js";
import { UsageError } from "../errors.js";
import { parseJson } from "../files/json.js";
import { appendToLog, linesOfLog } from "../files/line-log.js";
import { stampOfFile } from "../files/paths.js";
import { isClutter } from "../submission/entries.js";
import { byCodeUnit, count } from "../words.js";
import { type Against, type Entry, entrySchema, type Fact, VERSION } from "./facts.js";
import { isNamedAsLog, login, ownLogPath, possibleLogs } from "./logs.js";
import { isMarking, studentOf } from "./topics.js";

/** A fact, with the id that its entry is to have and the ids of those that it replaces. */
export interface Change<Said extends Fact = Fact> {
  id: string;
  fact: Said;
  replaces: string[];
  first?: Entry["first"];
}

interface Log {
  stamp: string;
  /** The lines that have been understood, so that a log that grows is not parsed all over again. */
  known: Set<string>;
  damaged: number;
}

function troubleWith(path: string, { known, damaged }: Log): string | undefined {
  if (damaged === 0) return undefined;
  if (known.size > 0 || isNamedAsLog(path))
    return `${path} has ${count(damaged, "line")} that cannot be read. Mend or delete what is damaged, and check the marks.`;
  if (isClutter(basename(path))) return undefined;
  return `${path} is not one of dicegrade's logs, and was not read. If it is a marks sheet, give it with --marks.`;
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
    readonly who: string = login(),
  ) {
    this.#folder = resultsFolder;
    this.refresh();
  }

  /** What a person should look at in the logs themselves. */
  get flags(): string[] {
    const own = [...this.#logs].flatMap(([path, log]) => troubleWith(path, log) ?? []);
    return [...own, ...this.#joinedFlags];
  }

  /** Reads whatever has been added to the logs, and gives the entries that are new. */
  refresh(): Entry[] {
    return possibleLogs(this.#folder).flatMap((path) => this.#read(path));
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

  /** Whether one entry took another's place, at once or in several steps. */
  follows(later: Entry, earlier: Entry): boolean {
    const ids = new Set(later.replaces);
    for (const id of ids) for (const before of this.#entries.get(id)?.replaces ?? []) ids.add(before);
    return ids.has(earlier.id);
  }

  /** What an entry was made against. For one of version 1, that is known once a run has noted it. */
  against(entry: Entry): Against | undefined {
    if (entry.version > 1) return "against" in entry ? entry.against : undefined;
    const notes = this.current("basis").toSorted(byTime);
    return notes.find(({ value }) => Object.hasOwn(value, entry.id))?.value[entry.id];
  }

  /** Nothing is written until `save`, so a run that is refused changes nothing. */
  add<Said extends Fact>(fact: Said, replaced: readonly Entry[], first?: Entry["first"]): Entry<Said["kind"]> {
    const id = randomBytes(9).toString("base64url");
    const entry = this.#entryFor({ id, fact, replaces: replaced.map((old) => old.id), first });
    this.#note(entry);
    this.#unsaved.push(entry);
    return entry as Entry<Said["kind"]>;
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

  /** Writes what has been added, or only what is of one kind. */
  save(kind?: Fact["kind"]): void {
    const isDue = (entry: Entry): boolean => kind === undefined || entry.kind === kind;
    this.#append(this.#unsaved.filter(isDue));
    this.#unsaved = this.#unsaved.filter((entry) => !isDue(entry));
  }

  #entryFor({ id, fact, replaces, first }: Change): Entry {
    return { version: VERSION, id, when: new Date().toISOString(), who: this.who, ...fact, replaces, first };
  }

  #append(entries: readonly Entry[]): void {
    appendToLog(ownLogPath(this.#folder, this.who), entries, true);
  }

  #read(path: string): Entry[] {
    const stamp = stampOfFile(path);
    const { stamp: before, known = new Set<string>() } = this.#logs.get(path) ?? {};
    if (stamp === before) return [];
    const lines = linesOfLog(path).filter((line) => !known.has(line));
    const values = lines.map(parseJson);
    if (
      isNamedAsLog(path) &&
      values.some((value) => Number((value as { version?: unknown } | undefined)?.version) > VERSION)
    )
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
