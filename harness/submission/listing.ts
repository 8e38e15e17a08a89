// Collects the entries of an archive as they are met, and holds them to the limits.
import { type Entry, isClutter, LINK, LONG_NAME, tooManyFiles, Unreadable } from "./entries.js";
import { LIMITS } from "./limits.js";

export interface Archive {
  entries: Entry[];
  /** Folders that have entries of their own, empty ones among them. */
  folders: string[];
  close(): void;
}

export interface ArchiveLimits {
  /** Entries of any kind. */
  archiveEntries: number;
  /** Those that are not skipped unread. */
  files: number;
}

export const AGAIN = "Make the zip again, and hand it in again.";

export function tooManyEntries(most: number): Unreadable {
  return new Unreadable(`The zip has too many entries: the limit is ${most}. Zip only the files to hand in.`);
}

export class Listing {
  readonly entries: Entry[] = [];
  readonly folders: string[] = [];

  constructor(private readonly limits: ArchiveLimits) {}

  /** Adds a file, or a folder if its name ends in a slash. It tells whether the entry may ever be read. */
  add(rawName: string, isLink: boolean, file: Omit<Entry, "path" | "refused">): boolean {
    // Old Windows tools write backslashes.
    const name = rawName
      .slice(0, LIMITS.pathLength + 1)
      .replaceAll("\\", "/")
      .normalize();
    const parts = name.split("/").filter((part) => part !== "" && part !== ".");
    const escapes = parts.includes("..") || /^(\/|[a-z]:\/)/i.test(name);
    if (!escapes && parts.some(isClutter)) return false;
    if (name.endsWith("/")) {
      if (this.folders.length < this.limits.files) this.folders.push(parts.join("/"));
      return false;
    }
    if (this.entries.length >= this.limits.files) throw tooManyFiles(this.limits.files);
    let refused = rawName.length > LIMITS.pathLength ? LONG_NAME : undefined;
    if (isLink) refused = LINK;
    if (escapes) refused = "its path leads out of the zip";
    this.entries.push({ ...file, path: (escapes ? name : parts.join("/")).slice(0, LIMITS.pathLength), refused });
    return refused === undefined;
  }
}
