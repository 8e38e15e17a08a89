// The files of a folder or a zip, listed but not yet read.
import { isUtf8 } from "node:buffer";
import { lstatSync, readdirSync, type Stats } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { sep } from "node:path";
import { setImmediate } from "node:timers/promises";
import { errorCode, UsageError } from "../errors.js";
import { LIMITS } from "./limits.js";

/** A file in a folder or a zip, not yet read. */
export interface Entry {
  /** Relative, with forward slashes, in Unicode's composed form. */
  path: string;
  size: number;
  /** When it was last saved. The student can set this, so it only ever chooses between two of their own copies. */
  modified: number;
  /** Why it will not be read, such as being a link. */
  refused?: string;
  read(): Promise<Buffer>;
}

/** The fault of whoever made the zip or folder: there is nothing in it that can be graded. */
export class Unreadable extends Error {}

export const LINK = "it is a link to another file, and links are not followed";
export const LONG_NAME = "its name is too long";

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

export function tooManyFiles(most: number): Unreadable {
  return new Unreadable(`There are more than ${most} files. Hand in only the files of this assignment.`);
}

/** What is at a place on disk. Its name need not be valid in any encoding, so the place is given as bytes. */
function look(location: Buffer, path: string): Entry | Buffer[] {
  const read = (): Promise<Buffer> => readFile(location);
  const refusal = (refused: string): Entry => ({ path, size: 0, modified: 0, read, refused });
  if (path.length > LIMITS.pathLength) return { ...refusal(LONG_NAME), path: path.slice(0, LIMITS.pathLength) };
  try {
    // A listing's own word for a link is no use: on Windows it says that of every file that OneDrive keeps.
    const found = lstatSync(location);
    if (found.isDirectory()) return readdirSync(location, "buffer");
    if (found.isFile()) return { path, size: found.size, modified: found.mtimeMs, read };
    return refusal(found.isSymbolicLink() ? LINK : "it is not an ordinary file");
  } catch (error) {
    if (["EACCES", "EPERM"].includes(errorCode(error) ?? "")) return refusal("permission to open it was denied");
    throw error;
  }
}

export async function folderEntries(folder: string, most: number): Promise<Entry[]> {
  const entries: Entry[] = [];
  const top: Buffer[] = readdirSync(folder, "buffer");
  const folders = [{ location: Buffer.from(folder), prefix: "", names: top }];
  for (const { location, prefix, names } of folders) {
    for (const rawName of names) {
      const name = (isUtf8(rawName) ? rawName.toString() : rawName.toString("latin1")).normalize();
      if (isClutter(name)) continue;
      const inner = Buffer.concat([location, Buffer.from(sep), rawName]);
      const found = look(inner, prefix + name);
      if (Array.isArray(found)) folders.push({ location: inner, prefix: `${prefix}${name}/`, names: found });
      else entries.push(found);
      const seen = entries.length + folders.length;
      if (seen > most) throw tooManyFiles(most);
      // This lets Ctrl-C in.
      if (seen % 1000 === 0) await setImmediate();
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
  const paths = entries.filter(({ refused }) => !refused).map(({ path }) => path);
  const shared = paths[0]?.split("/").slice(0, -1) ?? [];
  for (const path of paths) while (shared.length > 0 && !path.startsWith(`${shared.join("/")}/`)) shared.pop();
  return shared.length > 0 ? seenFrom(shared.join("/"), entries) : entries;
}
