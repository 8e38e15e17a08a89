// A single file that the user has asked us to write, such as a report, a saved game or a zip.
import { basename, dirname } from "node:path";
import { OwnFiles } from "./own-files.js";
import { readIfPresent } from "./paths.js";
import { type Content, isStream, writeWhole } from "./write-whole.js";

export class NamedFile {
  /** `isFromEarlierVersion` recognises a file that we wrote before we kept a record. */
  constructor(
    readonly path: string,
    private readonly fix: string,
    private readonly isFromEarlierVersion: (text: string) => boolean = () => false,
  ) {}

  /** Fails if writing would lose someone's work. It can be asked early, so that no effort is wasted. */
  requireFree(): void {
    if (isStream(this.path)) return;
    const [files, name] = [new OwnFiles(dirname(this.path)), basename(this.path)];
    const isUnrecorded = !files.hasWritten(name);
    if (isUnrecorded && this.isFromEarlierVersion(readIfPresent(this.path)?.toString() ?? "")) return;
    files.requireFree([name], this.fix);
  }

  write(content: Content): void {
    this.requireFree();
    this.replace(content);
  }

  /** Writes whatever is there. It is for when the user has been asked. */
  replace(content: Content): void {
    if (!isStream(this.path)) this.#record(content);
    writeWhole(this.path, content);
  }

  #record(content: Content): void {
    try {
      const files = new OwnFiles(dirname(this.path));
      files.claim(basename(this.path), content);
      files.hideFromGit();
    } catch {
      // In a folder that several users share, the record may be another's. Without it the file is only better guarded.
    }
  }
}
