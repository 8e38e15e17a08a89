// The record of what we have written in a folder. A file is deleted or replaced only when the record proves it ours.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { addTo } from "../collections.js";
import { UsageError } from "../errors.js";
import { appendToLog, readLog } from "./line-log.js";
import { readIfPresent } from "./paths.js";
import { type Content, writeWhole } from "./write-whole.js";

/** The folder that holds the record, wherever there is no other folder of ours to keep it in. */
export const RECORD_FOLDER = ".dicegrade-files";
const VERSION = 1;

interface Written {
  version: typeof VERSION;
  name: string;
  digest: string;
}

function isWritten(line: unknown): line is Written {
  const { version, name, digest } = (line ?? {}) as Partial<Written>;
  return version === VERSION && typeof name === "string" && typeof digest === "string";
}

/** Git may change a file's line endings, and that is no edit. */
function digestOf(content: Content): string {
  const bytes = Buffer.from(content).toString("latin1").replaceAll("\r\n", "\n");
  return createHash("sha256").update(bytes, "latin1").digest("base64url");
}

/** The files of one folder, by their names within it, with forward slashes. */
export class OwnFiles {
  readonly home: string;
  /** Every content that each name has had from us. Letter case is left out of the names, as some disks leave it out. */
  readonly #digests = new Map<string, Set<string>>();

  readonly #names = new Set<string>();

  constructor(
    readonly folder: string,
    home: string = RECORD_FOLDER,
  ) {
    this.home = join(folder, home);
    for (const written of readLog(this.#log).filter(isWritten)) this.#note(written);
  }

  get hasRecord(): boolean {
    return this.#digests.size > 0;
  }

  /** Every name that we have ever written here. */
  get names(): string[] {
    return [...this.#names];
  }

  pathOf(name: string): string {
    return join(this.folder, name);
  }

  hasWritten(name: string, content?: Content): boolean {
    const digests = this.#digests.get(name.toLowerCase());
    return digests !== undefined && (content === undefined || digests.has(digestOf(content)));
  }

  /** Whether writing this name would lose nothing: there is no such file, or it is empty, or it is as we wrote it. */
  isFree(name: string): boolean {
    const present = readIfPresent(this.pathOf(name));
    return present === undefined || present.length === 0 || this.hasWritten(name, present);
  }

  /** Fails unless each of these names is free. `fix` is a sentence that says what to do. */
  requireFree(names: readonly string[], fix: string): void {
    const reasons = names
      .filter((name) => !this.isFree(name))
      .map((name) => {
        const why = this.hasWritten(name)
          ? "has been edited since dicegrade wrote it"
          : "is not one of dicegrade's files";
        return `${this.pathOf(name)} ${why}, and would be overwritten.`;
      });
    if (reasons.length > 0) throw new UsageError(`${reasons.join("\n")} ${fix}`);
  }

  /** Records a content as ours. It comes before the writing, so that a crash between the two leaves a file that we know. */
  claim(name: string, content: Content): void {
    if (this.hasWritten(name, content)) return;
    const written: Written = { version: VERSION, name, digest: digestOf(content) };
    appendToLog(this.#log, [written], false);
    this.#note(written);
  }

  /** Records a file that is proved ours in some other way, or that the user has agreed to replace. */
  adopt(name: string): void {
    const present = readIfPresent(this.pathOf(name));
    if (present) this.claim(name, present);
  }

  write(name: string, content: Content, durable: boolean = false): void {
    const isSame = readIfPresent(this.pathOf(name))?.equals(Buffer.from(content));
    if (!isSame) this.requireFree([name], "Move it or rename it, and run this again.");
    this.claim(name, content);
    if (!isSame) writeWhole(this.pathOf(name), content, { durable, scratch: this.scratch });
  }

  /** Deletes a file if it is as we wrote it, and otherwise leaves it. */
  remove(name: string): void {
    const present = readIfPresent(this.pathOf(name));
    if (present && this.hasWritten(name, present)) rmSync(this.pathOf(name));
  }

  /** Moves files out of the way, into a folder that is new, and gives its path. They are probably ours, but not provably. */
  setAside(names: readonly string[], parent: string): string | undefined {
    const present = names.filter((name) => existsSync(this.pathOf(name)));
    if (present.length === 0) return undefined;
    let aside = this.pathOf(parent);
    for (let number = 2; existsSync(aside); number++) aside = this.pathOf(`${parent}-${number}`);
    for (const name of present) {
      mkdirSync(dirname(join(aside, name)), { recursive: true });
      renameSync(this.pathOf(name), join(aside, name));
    }
    return aside;
  }

  /** Where files are written before they take their place. */
  get scratch(): string {
    return join(this.home, "partial");
  }

  /** Keeps the record out of git, as it is of use on this disk alone. */
  hideFromGit(): void {
    const path = join(this.home, ".gitignore");
    if (!existsSync(path)) writeWhole(path, "*\n", { durable: false });
  }

  #note({ name, digest }: Written): void {
    this.#names.add(name);
    addTo(this.#digests, name.toLowerCase(), digest);
  }

  get #log(): string {
    return join(this.home, "written.jsonl");
  }
}
