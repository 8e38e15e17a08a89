// What a file's name says about what is in it.

export const SCRIPT_EXTENSION = /\.([cm]?[tj]s|[tj]sx)$/i;
const TEXT_EXTENSION = /\.(txt|text|log|out|html?|css)$/i;
const ARCHIVE_EXTENSION = /\.(zip|tar\.gz|tar\.xz|tar\.bz2|tgz|tar|gz|rar|7z|xz|bz2)$/i;
/** Settings, declarations and tests are code, but nobody's answer. */
const TOOL_SCRIPT = /\.(config|d|test|spec)\.\w+$|(^|\/)(tests?|__tests__|coverage)\//i;
const LANGUAGES: [RegExp, string][] = [
  [/\.(cpp|cc|cxx)$/i, "C++"],
  [/\.c$/i, "C"],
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

/** Whether a file may be a student's program. */
export function isProgram(path: string): boolean {
  return SCRIPT_EXTENSION.test(path.replace(/\.txt$/i, "")) && !TOOL_SCRIPT.test(path);
}

export function isText(path: string): boolean {
  return !hasExtension(path) || SCRIPT_EXTENSION.test(path) || TEXT_EXTENSION.test(path);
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
