import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { UsageError } from "../errors.js";
import { isClutter } from "../submission/entries.js";
import { isScript } from "../submission/write-zip.js";

/** Files to be written, by their paths with forward slashes. */
export type FileSet = Map<string, string | Buffer>;

export function readFileSet(folder: string, prefix: string = ""): FileSet {
  const files: FileSet = new Map();
  for (const found of readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !isClutter(name))) {
    const path = join(folder, found.name);
    if (found.isFile()) files.set(prefix + found.name, readFileSync(path));
    else if (found.isDirectory())
      for (const [name, content] of readFileSet(path, `${prefix}${found.name}/`)) files.set(name, content);
  }
  return files;
}

export function under(prefix: string, files: FileSet): FileSet {
  return new Map([...files].map(([path, content]) => [prefix + path, content]));
}

export function writeFileSet(folder: string, files: FileSet): void {
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content, { mode: isScript(content) ? 0o755 : 0o644 });
  }
}

/** A fresh clone of an empty repository counts as empty. */
export function refuseUnlessEmpty(folder: string): void {
  if (existsSync(folder) && readdirSync(folder).some((name) => name !== ".git" && name !== ".DS_Store")) {
    throw new UsageError(`${folder} already has files in it. Choose a new or empty folder.`);
  }
}
