// What a file's name says about what is in it.
import { CONVENTIONS, type Conventions, isSource } from "../languages/conventions.js";

const TEXT_EXTENSION = /\.(txt|text|log|out|html?|css|json|snap)$/i;
/** The grader goes by the starter's settings, and never by a student's. */
const SETTINGS = /(^|\/)(package(-lock)?|[tj]sconfig[^/]*)\.json$/i;
const ARCHIVE_EXTENSION = /\.(zip|tar\.gz|tar\.xz|tar\.bz2|tgz|tar|gz|rar|7z|xz|bz2)$/i;
const LANGUAGES: [RegExp, string][] = [
  ...Object.values(CONVENTIONS).map(({ ownFiles, name }): [RegExp, string] => [ownFiles, name]),
  [/\.c$/i, "C"],
  [/\.js$/i, "JavaScript"],
  [/\.cs$/i, "C#"],
  [/\.(py|ipynb)$/i, "Python"],
  [/\.java$/i, "Java"],
  [/\.kt$/i, "Kotlin"],
  [/\.go$/i, "Go"],
  [/\.rs$/i, "Rust"],
  [/\.rb$/i, "Ruby"],
  [/\.swift$/i, "Swift"],
  [/\.php$/i, "PHP"],
];

/** A dot before a digit, as in "project v1.2", starts no extension. */
export function hasExtension(path: string): boolean {
  return /\.([a-z]\w{0,7}|7z)$/i.test(path);
}

export function isText(path: string, conventions: Conventions): boolean {
  return !hasExtension(path) || isSource(path, conventions) || (TEXT_EXTENSION.test(path) && !SETTINGS.test(path));
}

/** Whether an assignment in any language could read it. */
export function mayBeText(path: string): boolean {
  return Object.values(CONVENTIONS).some((conventions) => isText(path, conventions));
}

export function isArchive(path: string): boolean {
  return ARCHIVE_EXTENSION.test(path);
}

export function withoutArchiveExtension(path: string): string {
  return path.replace(ARCHIVE_EXTENSION, "").replace(ARCHIVE_EXTENSION, "");
}

/** The language of a program that is not in ours. */
export function otherLanguageOf(path: string): string | undefined {
  return LANGUAGES.find(([extension]) => extension.test(path))?.[1];
}
