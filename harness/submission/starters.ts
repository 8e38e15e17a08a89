// Tells a student's own work from the files that they were handed.
import { isSource } from "../languages/conventions.js";
import { otherLanguageOf } from "./file-kinds.js";
import type { Starter, Submission } from "./submission.js";

const starterCodes = new WeakMap<Starter, Set<string>>();

/** Whether a file has no code but a starter's. Filling in the header is not yet work on the program. */
export function isStarter(text: string, starter: Starter): boolean {
  const { bareCode } = starter.conventions;
  const codes = starterCodes.get(starter) ?? new Set(["", ...starter.files.values()].map(bareCode));
  starterCodes.set(starter, codes);
  return codes.has(bareCode(text));
}

/** The programs that the student has written in. */
export function workIn({ files }: Submission, starter: Starter): string[] {
  const { isProgram, generatedAmong } = starter.conventions;
  const programs = new Map([...files].filter(([path]) => isProgram(path)));
  const generated = new Set(generatedAmong(programs));
  return [...programs]
    .filter(([path, text]) => !isStarter(text, starter) && !generated.has(path))
    .map(([path]) => path);
}

/** One sentence for a hand-in whose only work is in another language. */
export function otherLanguageIn(submission: Submission, starter: Starter): string | undefined {
  const isForeign = (name: string): boolean =>
    otherLanguageOf(name) !== undefined && !isSource(name, starter.conventions) && !starter.unread.has(name);
  const path = [...submission.unread.keys()].find(isForeign);
  if (path === undefined || workIn(submission, starter).length > 0) return undefined;
  return `This work is in ${otherLanguageOf(path)} (${path}), and the assignment is in ${starter.conventions.name}, so it cannot be graded.`;
}
