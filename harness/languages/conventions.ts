// What can be known of a language without a parser. Manifests and hand-ins are read with this alone.
import { TYPESCRIPT } from "./typescript/conventions.js";

export const LANGUAGE_IDS = ["typescript"] as const;
export type LanguageId = (typeof LANGUAGE_IDS)[number];

export interface Conventions {
  /** As people call it. */
  name: string;
  /** That of a problem's file, with its dot. */
  extension: string;
  /** Others that are graded in its place. */
  otherExtensions: readonly string[];
  /** Whether a file may be a student's program. Settings and tests are code, but nobody's answer. */
  isProgram(path: string): boolean;
  /** A text without its comments and spacing. It is rough, and is used only to compare a file with a starter. */
  bareCode(text: string): string;
  /** The lines of a text that would give an answer away: not comments, imports or a function's first line. */
  tellingLines(text: string): string[];
  /** Those of some programs, by path, that a compiler made from another of them. */
  generatedAmong(programs: ReadonlyMap<string, string>): string[];
  /** Whether a text seems to define a function of this name. */
  defines(text: string, name: string): boolean;
  /** Whether some text is one call of this function. */
  isCallOf(call: string, name: string): boolean;
}

export const CONVENTIONS: Record<LanguageId, Conventions> = { typescript: TYPESCRIPT };

export function conventionsOf({ language }: { language: LanguageId }): Conventions {
  return CONVENTIONS[language];
}

/** Whether a file has any extension of the language's. */
export function isSource(path: string, { extension, otherExtensions }: Conventions): boolean {
  return [extension, ...otherExtensions].some((ending) => path.toLowerCase().endsWith(ending));
}
