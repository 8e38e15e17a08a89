import type { Dirent, Stats } from "node:fs";
import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { errorCode, UsageError } from "../errors.js";

/** A file in a folder or a zip, not yet read. */
export interface Entry {
  /** Relative, with forward slashes, in Unicode's composed form. */
  path: string;
  size: number;
  /** Why it will not be read, such as being a link. */
  refused?: string;
  read(): Promise<Buffer>;
}

/** The fault of whoever made the zip or folder: there is nothing in it that can be graded. */
export class Unreadable extends Error {}

export const LINK = "it is a link to another file, and links are not followed";

/** What tools leave behind. It is skipped unread. */
export function isClutter(name: string): boolean {
  return name.startsWith(".") || /^(node_modules|__MACOSX|Thumbs\.db|desktop\.ini)$/i.test(name);
}

/** What is at a path that the user gave. */
export function statOfGiven(path: string): Promise<Stats> {
  return stat(path).catch((error: unknown) => {
    throw errorCode(error) === "ENOENT"
      ? new UsageError(`There is no folder or zip at ${path}. Check the path.`)
      : error;
  });
}

async function entryFor(found: Dirent, location: string, path: string): Promise<Entry> {
  const read = (): Promise<Buffer> => readFile(location);
  if (found.isFile()) return { path, size: (await stat(location)).size, read };
  return { path, size: 0, read, refused: found.isSymbolicLink() ? LINK : "it is not an ordinary file" };
}

export async function folderEntries(folder: string, most: number): Promise<Entry[]> {
  const entries: Entry[] = [];
  const folders = [""];
  for (const prefix of folders) {
    for (const found of await readdir(join(folder, prefix), { withFileTypes: true })) {
      const path = prefix + found.name;
      if (isClutter(found.name)) continue;
      if (found.isDirectory()) folders.push(`${path}/`);
      else entries.push(await entryFor(found, join(folder, path), path.normalize()));
      if (entries.length + folders.length > most) {
        throw new Unreadable(`The folder holds more than ${most} files. Give the folder of this assignment alone.`);
      }
    }
  }
  return entries;
}

/** The one folder at the top that holds everything, if there is one. */
export function sharedFolder(entries: Entry[]): string | undefined {
  const real = entries.filter(({ refused }) => !refused);
  const folder = /^[^/]+(?=\/)/.exec(real[0]?.path ?? "")?.[0];
  return real.every(({ path }) => path.startsWith(`${folder}/`)) ? folder : undefined;
}

export function seenFrom(folder: string, entries: Entry[]): Entry[] {
  return entries.map((entry) =>
    entry.path.startsWith(`${folder}/`) ? { ...entry, path: entry.path.slice(folder.length + 1) } : entry,
  );
}

/** The same entries, seen from inside the folders that all of them share. */
export function withoutSharedFolders(entries: Entry[]): Entry[] {
  let inside = entries;
  for (let folder = sharedFolder(inside); folder; folder = sharedFolder(inside)) inside = seenFrom(folder, inside);
  return inside;
}
