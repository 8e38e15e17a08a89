// The starter's files as they are handed out: every kind, with the settings of its tools.

import { decodeText } from "../files/decode.js";
import { isClutter } from "../submission/entries.js";
import type { FileSet } from "./file-set.js";
import { readFileSet } from "./file-set.js";

/** Such as .babelrc, .eslintrc.json and .gitignore. */
const SETTINGS = /^\.[\w-]+(rc(\.\w+)?|ignore|config)$/;
/** These may hold a password. */
const PRIVATE = /^\.(npm|yarn|net|env)rc/;

/** A kit's grader has its own copy of the tests. With this after its name, the student's runner does not run that too. */
export const KEPT_MARK = ".kept";

export function withoutKeptMark(path: string): string {
  return path.endsWith(KEPT_MARK) ? path.slice(0, -KEPT_MARK.length) : path;
}

export function isLeftOutOfStarter(name: string): boolean {
  return isClutter(name) && (!SETTINGS.test(withoutKeptMark(name)) || PRIVATE.test(name));
}

export function readStarterFiles(folder: string): FileSet {
  const files = [...readFileSet(folder, "", isLeftOutOfStarter)];
  return new Map(files.map(([path, content]) => [withoutKeptMark(path), content]));
}

export function textIn(files: FileSet, path: string): string | undefined {
  const content = files.get(path);
  return content === undefined ? undefined : decodeText(Buffer.from(content));
}
