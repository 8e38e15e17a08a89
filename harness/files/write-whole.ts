// Writes a file so that it is either whole or as it was, whatever happens to the process or the disk.
import { chmodSync, mkdirSync, mkdtempSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** How the name of each temporary folder begins. */
export const PARTIAL_PREFIX = ".dicegrade-partial-";

export type Content = string | Buffer;

export interface WriteOptions {
  /** Waits for the disk. What can be made again need not. */
  durable?: boolean;
  /** Where to make the temporary folder, on the same disk. By default it is beside the file. */
  scratch?: string;
}

export function isScript(content: Content): boolean {
  return content.slice(0, 2).toString() === "#!";
}

/** Whether a path is something like /dev/stdout or a pipe, which holds nothing and cannot be replaced. */
export function isStream(path: string): boolean {
  const found = statSync(path, { throwIfNoEntry: false });
  return found !== undefined && !found.isFile() && !found.isDirectory();
}

function replace(path: string, content: Content, { durable = true, scratch }: WriteOptions): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  // A link stays a link, and the file that it leads to is replaced.
  const target = existing ? realpathSync(path) : path;
  const parent = scratch ?? dirname(target);
  for (const folder of [dirname(target), parent]) mkdirSync(folder, { recursive: true });
  const temporary = mkdtempSync(join(parent, PARTIAL_PREFIX));
  try {
    const partial = join(temporary, "partial");
    writeFileSync(partial, content, { flush: durable, mode: isScript(content) ? 0o777 : 0o666 });
    if (existing?.isFile()) chmodSync(partial, existing.mode);
    renameSync(partial, target);
  } finally {
    rmSync(temporary, { recursive: true, force: true });
  }
}

export function writeWhole(path: string, content: Content, options: WriteOptions = {}): void {
  try {
    if (isStream(path)) writeFileSync(path, content);
    else replace(path, content, options);
  } catch (error) {
    // The person knows the file, and not our temporary one.
    throw Object.assign(error as Error, { path });
  }
}
