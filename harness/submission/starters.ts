// Tells a student's own work from the files that they were handed.
import { posix } from "node:path";
import { isProgram, otherLanguageOf } from "./file-kinds.js";
import type { Submission } from "./submission.js";

const COMPILERS_WORDS = "use strict Object defineProperty exports export esModule value true void var const require js";

/** A text without its comments and spacing. It is rough, and is used only to compare a file with a starter. */
function codeOf(text: string): string {
  return text.replace(/\/\/.*|\/\*[\s\S]*?(\*\/|$)|\s+/g, "");
}

const starterCodes = new WeakMap<Submission, Set<string>>();

/** Whether a file has no code but a starter's. Filling in the header is not yet work on the program. */
export function isStarter(text: string, starter: Submission): boolean {
  const codes = starterCodes.get(starter) ?? new Set(["", ...starter.files.values()].map(codeOf));
  starterCodes.set(starter, codes);
  return codes.has(codeOf(text));
}

function wordsOf(text: string): string[] {
  return text.match(/[a-z]{2,}/gi) ?? [];
}

/** JavaScript that has no word of its own, beside TypeScript of the same name, was made from it. */
function isCompiledFrom(script: string, source: string): boolean {
  const known = new Set(wordsOf(`${source} ${COMPILERS_WORDS}`));
  return wordsOf(script.replace(/^\/\/# sourceMappingURL.*/m, "")).every((word) => known.has(word));
}

/** The programs that the student has written in. */
export function workIn({ files }: Submission, starter: Submission): string[] {
  const stemOf = (path: string): string => posix.parse(path).name;
  const programs = [...files].filter(([path]) => isProgram(path));
  const sources = new Map(programs.flatMap(([path, text]) => (/\.ts$/i.test(path) ? [[stemOf(path), text]] : [])));
  const isCompiled = (path: string, text: string): boolean => {
    const source = /\.js$/i.test(path) ? sources.get(stemOf(path)) : undefined;
    return source !== undefined && isCompiledFrom(text, source);
  };
  return programs.filter(([path, text]) => !isStarter(text, starter) && !isCompiled(path, text)).map(([path]) => path);
}

/** One sentence for a hand-in whose only work is in another language. */
export function otherLanguageIn(submission: Submission, starter: Submission): string | undefined {
  const path = [...submission.unread.keys()].find((name) => otherLanguageOf(name) && !starter.unread.has(name));
  if (path === undefined || workIn(submission, starter).length > 0) return undefined;
  return `This work is in ${otherLanguageOf(path)} (${path}), and the assignment is in TypeScript, so it cannot be graded.`;
}
