// Reads what `import` is pointed at: a folder, a zip, or one file of tests.

import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join, posix, relative, resolve } from "node:path";
import type { FileSet } from "../../assignment/file-set.js";
import { readFileSet } from "../../assignment/file-set.js";
import { PACKAGE_FILE } from "../../assignment/npm-project.js";
import { isLeftOutOfStarter } from "../../assignment/starter-files.js";
import { UsageError } from "../../errors.js";
import { isFolder } from "../../files/paths.js";
import { Unreadable, withoutSharedFolders } from "../../submission/entries.js";
import { openZip } from "../../submission/zip.js";

export interface Source {
  /** For messages. */
  shownAs: string;
  files: FileSet;
  /** The one file that was named, if one was. */
  named?: string;
}

export const GITHUB_FOLDER = ".github";

function readRepository(folder: string): FileSet {
  return readFileSet(folder, "", (name) => name !== GITHUB_FOLDER && isLeftOutOfStarter(name));
}

async function readZip(path: string): Promise<FileSet> {
  try {
    const { entries, close } = await openZip(path);
    const files: FileSet = new Map();
    for (const { path: name, refused, read } of withoutSharedFolders(entries))
      if (!refused) files.set(name, await read());
    close();
    return files;
  } catch (error) {
    throw error instanceof Unreadable
      ? new UsageError(`${path} cannot be read. Unpack it, and give its folder.`)
      : error;
  }
}

export async function openSource(path: string): Promise<Source> {
  if (!existsSync(path)) throw new UsageError(`There is nothing at ${path}. Check the path.`);
  if (isFolder(path)) return { shownAs: path, files: readRepository(path) };
  if (/\.zip$/i.test(path)) return { shownAs: path, files: await readZip(path) };
  // A file that lies in a repository brings the repository. Any other comes alone, whatever is beside it.
  const folder = dirname(resolve(path));
  const inGithub = basename(dirname(folder)) === GITHUB_FOLDER;
  const top = inGithub ? dirname(dirname(folder)) : folder;
  const named = relative(top, resolve(path)).replaceAll("\\", "/");
  const files = inGithub || existsSync(join(top, PACKAGE_FILE)) ? readRepository(top) : new Map();
  return { shownAs: path, files: files.set(named, readFileSync(path)), named };
}

/** The path in a source that some name means, such as src/app.js for app.js. */
export function pathIn({ files }: Source, name: string): string {
  const wanted = posix.normalize(name.replaceAll("\\", "/"));
  const [found] = [...files.keys()]
    .filter((path) => `/${path}`.endsWith(`/${wanted}`))
    .sort((a, b) => a.length - b.length);
  return found ?? (/^(\.\.|\/|[a-z]:)/i.test(wanted) ? posix.basename(wanted) : wanted);
}
