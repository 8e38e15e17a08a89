// Reads a folder of input and output files. A file's name says which of the two it is, and the rest of the name pairs them.

import { posix } from "node:path";
import { isBinary } from "../../assignment/data-files.js";
import { textIn } from "../../assignment/starter-files.js";
import { groupBy } from "../../collections.js";
import { byCodeUnit, listed, listedBriefly } from "../../words.js";
import type { Imported, ImportedCase } from "./imported.js";
import { emptyImport, isCode } from "./imported.js";
import type { Source } from "./source.js";

const INPUT = /^(in|inp|inputs?|stdin)$/;
const OUTPUT = /^(out|outputs?|stdout|ans|answers?|expected|expect|exp)$/;
const HIDDEN = /(^|[^a-z])(hidden|secret|private)([^a-z]|$)/i;

interface Half {
  path: string;
  isInput: boolean;
  /** The name without the words that say what the file is. */
  words: string[];
}

function halfAt(path: string): Half[] {
  const all =
    path
      .replace(/\.(txt|dat)$/i, "")
      .replace(/([a-z])([A-Z])/g, "$1 $2")
      .match(/\p{L}+|\d+/gu) ?? [];
  const says = (word: string): boolean => INPUT.test(word.toLowerCase()) || OUTPUT.test(word.toLowerCase());
  const role = all.findLast(says);
  if (role === undefined || isCode(path)) return [];
  return [{ path, isInput: INPUT.test(role.toLowerCase()), words: all.filter((word) => !says(word)) }];
}

/** Test 2 comes before test 10. */
function inNaturalOrder(a: string, b: string): number {
  const padded = (text: string): string => text.replace(/\d+/g, (digits) => digits.padStart(12, "0"));
  return byCodeUnit(padded(a), padded(b));
}

function groupsIn({ files }: Source): Half[][] {
  const halves = [...files.keys()].sort(inNaturalOrder).flatMap(halfAt);
  return [...groupBy(halves, ({ words }) => words.join("-").toLowerCase()).values()];
}

export function hasInputFiles(source: Source): boolean {
  return groupsIn(source).some((halves) => new Set(halves.map(({ isInput }) => isInput)).size === 2);
}

function whyNoCase(
  inputs: readonly Half[],
  outputs: readonly Half[],
  textOf: (half: Half) => string,
): string | undefined {
  if (outputs.length === 0) return "no file has its output";
  if (inputs.length === 0) return "no file has its input. For a case with none, add an empty one";
  if (new Set(inputs.map(textOf)).size > 1 || new Set(outputs.map(textOf)).size > 1)
    return "they have one name, and differ";
  return [...inputs, ...outputs].some((half) => isBinary(textOf(half))) ? "that is not text" : undefined;
}

export function importInputFiles(source: Source, file: string): Imported {
  const imported = emptyImport();
  const cases: ImportedCase[] = [];
  const groups = groupsIn(source);
  const textOf = ({ path }: Half): string => (textIn(source.files, path) ?? "").replace(/\cZ$/, "");
  for (const halves of groups) {
    const [inputs, outputs] = [halves.filter(({ isInput }) => isInput), halves.filter(({ isInput }) => !isInput)];
    const why = whyNoCase(inputs, outputs, textOf);
    if (why) {
      imported.leftOut.push(`${listed(halves.map(({ path }) => path))}: ${why}.`);
      continue;
    }
    const [input, output] = [inputs[0], outputs[0]] as [Half, Half];
    const hidden = HIDDEN.test(input.path) || undefined;
    cases.push({ title: input.words.join("-"), input: textOf(input), expected: textOf(output), worth: 1, hidden });
  }
  const paired = new Set(groups.flat().map(({ path }) => path));
  const others = [...source.files.keys()].filter((path) => !paired.has(path) && !path.startsWith("."));
  if (others.length > 0)
    imported.leftOut.push(`${listedBriefly(others, 30)}: neither an input nor an output, by name.`);
  imported.problems.push({ title: posix.parse(file).name, kind: "program", file, cases });
  return imported;
}
