// Writes an imported assignment as the files of one of ours.

import { readFileSync } from "node:fs";
import { stringify } from "yaml";
import type { FileSet } from "../../assignment/file-set.js";
import { under } from "../../assignment/file-set.js";
import { MANIFEST } from "../../assignment/manifest.js";
import { linesIn } from "../../assignment/scripts.js";
import { installed } from "../../installation.js";
import { languageOfFile } from "../../languages/conventions.js";
import { OUTPUT } from "../../sandbox/limits.js";
import { SCHEMA_FILE } from "../copy-assignment.js";
import { HANDOUT } from "../handout-text.js";
import type { Imported, ImportedCase, ImportedProblem } from "./imported.js";
import { conventionsOfFile, nameFrom } from "./imported.js";

/** A longer input or output goes in a file of its own, and so does an input that lacks its last line break. */
const LONGEST_INLINE = 300;
/** The gradebook's own columns. */
const RESERVED = ["id", "name", "total", "status", "comment", "types"];

const HEADING = `# yaml-language-server: $schema=${SCHEMA_FILE}
# Each case earns all of its points or none, as it did before. With "marking: by-mistake", a bug is charged once.
`;

function greatestCommonFactor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonFactor(b, a % b);
}

/** Whole numbers in the same proportions. */
function weightsOf(cases: readonly ImportedCase[]): number[] {
  const scaled = cases.map(({ worth }) => Math.max(1, Math.round(worth * 1000)));
  const factor = scaled.reduce(greatestCommonFactor, 0);
  return scaled.map((worth) => worth / factor);
}

function casesFor({ cases }: ImportedProblem, id: string, files: FileSet): object[] {
  const taken = new Set<string>();
  const weights = weightsOf(cases);
  return cases.map(({ title, input, expected, worth: _worth, ...keys }, place) => {
    const name = nameFrom(title, taken, "case");
    const inFile = (text: string, extension: string): { path: string } | undefined => {
      const endsMidLine = extension === "in" && !text.endsWith("\n");
      if (text.length <= LONGEST_INLINE && !endsMidLine) return undefined;
      files.set(`cases/${id}/${name}.${extension}`, text);
      return { path: `cases/${id}/${name}.${extension}` };
    };
    const typed = input === "" ? undefined : (inFile(input, "in") ?? linesIn(input));
    return {
      name,
      weight: weights[place] === 1 ? undefined : weights[place],
      ...keys,
      typed,
      expected: inFile(expected, "out") ?? expected,
    };
  });
}

/** Text of the source's may hold what a template would take for a tag. */
function asItIs(text: string): string {
  return text.includes("{{") ? `{{=⟦ ⟧=}}\n${text}\n⟦={{ }}=⟧` : text;
}

function handoutFor({ text, problems }: Imported, ids: readonly string[]): string | undefined {
  if (text === undefined && problems.every((problem) => !problem.text)) return undefined;
  const sections = problems.map((problem, place) => {
    const own = `problem.${ids[place]}`;
    return [
      `## ${ids[place]} ({{${own}.points}} points)`,
      asItIs(problem.text ?? ""),
      `{{${own}.task}}`,
      `{{${own}.firstExample}}`,
    ];
  });
  return `${[text === undefined ? "# {{title}}" : asItIs(text), "{{> start}}", ...sections.flat(), "{{> marking}}"].join("\n\n")}\n`;
}

/** The limit on output has to leave room for the longest that is expected. A short line counts for more than it is. */
function outputLimitFor({ problems }: Imported): number | undefined {
  const sizes = problems.flatMap(({ cases }) =>
    cases.map(({ expected }) => expected.length + OUTPUT.leastLine * linesIn(expected).length),
  );
  const needed = Math.ceil((2 * Math.max(0, ...sizes)) / 1024);
  return needed > 200 ? Math.min(4096, needed) : undefined;
}

export function stubFor(file: string): string {
  return conventionsOfFile(file).stub;
}

/** The problems' ids, in their order. */
export function idsOf({ problems }: Imported): string[] {
  const taken = new Set(RESERVED);
  return problems.map(({ title }) => nameFrom(title, taken, "problem"));
}

export function assignmentFiles(imported: Imported, title: string): FileSet {
  const files: FileSet = new Map([
    ...imported.attached,
    ...under("starter/", imported.starter),
    ...under("reference/", imported.reference),
  ]);
  const ids = idsOf(imported);
  const problems = imported.problems.map((problem, place) => {
    const { title: _title, text: _text, cases, points = Math.max(1, cases.length), ...keys } = problem;
    const id = ids[place] as string;
    if (!imported.starter.has(problem.file)) files.set(`starter/${problem.file}`, stubFor(problem.file));
    return { id, ...keys, points, cases: cases.length > 0 ? casesFor(problem, id, files) : undefined };
  });
  const limits = { cpuSeconds: imported.cpuSeconds, outputKB: outputLimitFor(imported) };
  const manifest = {
    version: 1,
    id: nameFrom(title, new Set(), "imported"),
    title,
    language: languageOfFile(problems[0]?.file ?? "") === "cpp" ? "cpp" : undefined,
    given: imported.given.length > 0 ? imported.given : undefined,
    marking: "by-case",
    near: 0,
    limits: limits.cpuSeconds || limits.outputKB ? limits : undefined,
    requirements: imported.compiles === undefined ? undefined : [{ check: "types", points: imported.compiles }],
    problems,
  };
  const handout = handoutFor(imported, ids);
  if (handout !== undefined) files.set(`starter/${HANDOUT}`, handout);
  files.set(SCHEMA_FILE, readFileSync(installed("schemas", SCHEMA_FILE)));
  return files.set(MANIFEST, HEADING + stringify(manifest, { lineWidth: 0, aliasDuplicateObjects: false }));
}
