// Questions about paths that have the same answer on every system.
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { errorCode } from "../errors.js";

export function readIfPresent(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch (error) {
    if (errorCode(error) === "ENOENT") return undefined;
    throw Object.assign(error as Error, { path });
  }
}

/** A path as the disk spells it, through any links. Windows and macOS take any letter case for it. The end need not exist. */
export function truePath(path: string): string {
  const whole = resolve(path);
  if (!existsSync(whole) && dirname(whole) !== whole) return join(truePath(dirname(whole)), basename(whole));
  try {
    return realpathSync.native(whole);
  } catch {
    // Some of Windows's virtual drives cannot answer.
    return whole;
  }
}

export function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

/** How many names two paths with forward slashes have in common at their ends. */
export function sharedEnd(a: string, b: string): number {
  const [ours, theirs] = [a.split("/").reverse(), b.split("/").reverse()];
  const first = ours.findIndex((name, place) => name !== theirs[place]);
  return first < 0 ? ours.length : first;
}

/** Changes whenever the file does. It is empty when there is no file. */
export function stampOfFile(path: string): string {
  const found = statSync(path, { throwIfNoEntry: false });
  return found ? `${found.size} ${found.mtimeMs} ${found.ino}` : "";
}
