// What can be known of a language without a parser. Manifests and hand-ins are read with this alone.
import { CPP } from "./cpp/conventions.js";
import { JAVASCRIPT, TYPESCRIPT } from "./typescript/conventions.js";

export const LANGUAGE_IDS = ["typescript", "cpp"] as const;
export type LanguageId = (typeof LANGUAGE_IDS)[number];

/** A value that shows what went wrong in working it out. Its meaning follows "It shows". */
export interface OddValue {
  sign: RegExp;
  meaning: string;
}

/** The parts of feedback and of handouts that name something of the language's. */
export interface Phrases {
  /** What to print with so that it is not judged. */
  debugPrint: string;
  exit: string;
  random: string;
  /** Whole sentences, without their full stops. */
  endPrompt: string;
  keepPromptOpen: string;
  fairDie: string;
  compiles: string;
  fixedDice: string;
  /** What a student must install besides Node, as the end of a sentence. */
  alsoNeeds: string;
  /** A command that runs a file without the checker. */
  runAlone(file: string): string;
  /** Each of these ends a sentence of advice. */
  neverEnding: string;
  tampering: string;
  oddValues: readonly OddValue[];
}

/** What a kit or an autograder needs for the language. */
export interface Equipment {
  /** How the paths begin of its own files in dist/. */
  builtFiles: readonly string[];
  /** The packages that are not bundled: native programs, and type declarations. */
  graderPackages: readonly string[];
  /** Those that the student's editor and own runs need, for a web page and for any other program. */
  editorPackages: Record<"page" | "console", readonly string[]>;
  /** Files for the student's folder, each with the name of its template. */
  projectFiles: Record<string, string>;
}

export interface Conventions {
  /** As people call it. */
  name: string;
  /** Whether its programs run on the processor itself, so that only the operating system can contain them. */
  isNative: boolean;

  /** The kinds of problem and the requirements that it cannot have. */
  lacks: readonly string[];
  phrases: Phrases;
  /** What its programs show in place of a value that they failed to work out. */
  missingValue: RegExp;
  /** Whether an uncaught error's message tells of a name, or of a value, that is not there when the student's code uses it. */
  missingIn(error: string): "name" | "value" | undefined;
  /** The names of files that can only be in this language. */
  ownFiles: RegExp;
  equipment: Equipment;
  /** Those that a problem's file may have, with their dots. The first is the usual one. */
  extensions: readonly string[];
  /** Others that are graded in their place. */
  otherExtensions: readonly string[];
  /** The constants that a text gives a plain number, by name. */
  constantsIn(text: string): Map<string, string>;
  /** A starter file that compiles, and does nothing. */
  stub: string;
  /** Whether a file may be a student's program. Settings and tests are code, but nobody's answer. */
  isProgram(path: string): boolean;
  /** Whether a file is one that goes with a source of the same name, and declares what that holds. */
  isHeader(path: string): boolean;
  /** Whether a script's step seems to declare a name. */
  declares(step: string): boolean;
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
  /** Why a call's arguments cannot be passed as a manifest's `parameters`, if they cannot. */
  callFault(call: string, parameters: readonly string[]): string | undefined;
  /** Why one of a manifest's `parameters` cannot be used, if it cannot. */
  parameterFault(parameter: string): string | undefined;
  /** A function's name and parameters, as the language writes them. */
  signatureOf(name: string, parameters: readonly string[]): string;
}

export const CONVENTIONS: Record<LanguageId, Conventions> = { typescript: TYPESCRIPT, cpp: CPP };

/** JavaScript is built as TypeScript is, and has only words and equipment of its own. */
export function conventionsOf({
  language,
  problems,
}: {
  language: LanguageId;
  problems: { file: string }[];
}): Conventions {
  const isJavaScript = language === "typescript" && problems.every(({ file }) => JAVASCRIPT.ownFiles.test(file));
  return isJavaScript ? JAVASCRIPT : CONVENTIONS[language];
}

/** The language of a problem that has this file. */
export function languageOfFile(path: string): LanguageId | undefined {
  return LANGUAGE_IDS.find((id) => CONVENTIONS[id].extensions.some((extension) => path.endsWith(extension)));
}

/** Whether a file has any extension of the language's. */
export function isSource(path: string, { extensions, otherExtensions }: Conventions): boolean {
  return [...extensions, ...otherExtensions].some((ending) => path.toLowerCase().endsWith(ending));
}
