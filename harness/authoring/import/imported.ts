// An assignment as it has been read from another system's files, before it is written as ours.

import type { FileSet } from "../../assignment/file-set.js";
import type { ProblemSpec } from "../../assignment/problem-schema.js";
import { UsageError } from "../../errors.js";
import type { Conventions } from "../../languages/conventions.js";
import { CONVENTIONS, conventionsOf, isSource, languageOfFile } from "../../languages/conventions.js";
import { listed } from "../../words.js";

export interface ImportedCase {
  /** As the source calls it. */
  title: string;
  input: string;
  expected: string;
  /** Its share of the problem, in any unit. */
  worth: number;
  hidden?: boolean;
  args?: string[];
  steps?: string[];
  exit?: number;
  files?: Record<string, { path: string }>;
}

export interface ImportedProblem
  extends Partial<Pick<ProblemSpec, "match" | "runner" | "tests" | "hiddenTests" | "allOrNothing" | "attempts">> {
  title: string;
  kind: "program" | "script" | "tests";
  file: string;
  /** Where the source gives none, each case is worth one. */
  points?: number;
  cases: ImportedCase[];
  /** What students are asked to do, in Markdown. */
  text?: string;
}

export interface Imported {
  problems: ImportedProblem[];
  starter: FileSet;
  /** The solutions that the source itself holds. */
  reference: FileSet;
  /** Any other files, from the assignment's folder. */
  attached: FileSet;
  given: string[];
  /** The points for a program that compiles. */
  compiles?: number;
  cpuSeconds?: number;
  /** The handout's own text, in Markdown. */
  text?: string;
  /** Each names something of the source that is not in the assignment, and says why. */
  leftOut: string[];
  /** Each says how something is judged otherwise here. */
  differences: string[];
}

export function emptyImport(): Imported {
  return {
    problems: [],
    starter: new Map(),
    reference: new Map(),
    attached: new Map(),
    given: [],
    leftOut: [],
    differences: [],
  };
}

/** A name that a manifest takes, made from any title. */
export function nameFrom(title: string, taken: Set<string>, fallback: string): string {
  const letters = title.normalize("NFD").replace(/\p{M}/gu, "");
  const plain =
    letters
      .replace(/[^A-Za-z0-9_]+/g, "-")
      .slice(0, 50)
      .replace(/^[-_]+|-+$/g, "") || fallback;
  let name = plain;
  for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${plain}-${number}`;
  taken.add(name.toLowerCase());
  return name;
}

export function conventionsOfFile(file: string): Conventions {
  const language = languageOfFile(file);
  if (language) return conventionsOf({ language, problems: [{ file }] });
  const extensions = Object.values(CONVENTIONS).flatMap((own) => own.extensions);
  throw new UsageError(
    `${file} is in no language that dicegrade grades. Give --file a name that ends in ${listed(extensions, "or")}.`,
  );
}

export function isCode(path: string): boolean {
  return Object.values(CONVENTIONS).some((own) => isSource(path, own));
}
