// Some files in memory, by their paths.
import { existsSync, lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "../errors.js";
import { type Content, writeWhole } from "../files/write-whole.js";
import { isClutter } from "../submission/entries.js";

/** Files to be written, by their paths with forward slashes. */
export type FileSet = Map<string, Content>;

export function readFileSet(
  folder: string,
  prefix: string = "",
  isSkipped: (name: string) => boolean = isClutter,
): FileSet {
  const files: FileSet = new Map();
  for (const name of readdirSync(folder).filter((child) => !isSkipped(child))) {
    const path = join(folder, name);
    const found = lstatSync(path);
    if (found.isFile()) files.set(prefix + name, readFileSync(path));
    else if (found.isDirectory())
      for (const [inner, content] of readFileSet(path, `${prefix}${name}/`, isSkipped)) files.set(inner, content);
  }
  return files;
}

export function under(prefix: string, files: FileSet): FileSet {
  return new Map([...files].map(([path, content]) => [prefix + path, content]));
}

export function writeFileSet(folder: string, files: FileSet): void {
  for (const [path, content] of files) writeWhole(join(folder, path), content, { durable: false });
}

/** A fresh clone of an empty repository counts as empty. */
export function refuseUnlessEmpty(folder: string): void {
  if (existsSync(folder) && readdirSync(folder).some((name) => name !== ".git" && name !== ".DS_Store")) {
    throw new UsageError(`${folder} already has files in it. Choose a new or empty folder.`);
  }
}
