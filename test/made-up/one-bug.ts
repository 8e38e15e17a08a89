// Reads the sets in fixtures/made-up/one-bug, and tells whether a result points at the bug of one.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { diffArrays } from "diff";
import type { Result } from "../../harness/result/result.js";

export interface WrongProgram {
  name: string;
  assignment: string;
  problem: string;
  file: string;
  files: Record<string, string>;
  /** The lines that differ from the right program's. For a statement that is left out, the line where it belongs. */
  bugLines: number[];
}

interface Bug {
  name: string;
  base: string;
  file: string;
  edits: { right: string; wrong: string }[];
}

const NEAR = 2;

function changedLines(right: string, wrong: string): number[] {
  const linesOf = (text: string): string[] => text.split("\n").map((line) => line.trim());
  const lines: number[] = [];
  let next = 1;
  for (const { added, removed, count } of diffArrays(linesOf(right), linesOf(wrong))) {
    if (added) for (let offset = 0; offset < count; offset++) lines.push(next + offset);
    if (removed) lines.push(next);
    if (!removed) next += count;
  }
  return lines;
}

export function wrongPrograms(set: string): WrongProgram[] {
  const folder = join("fixtures/made-up/one-bug", set);
  const bugs: Bug[] = JSON.parse(readFileSync(join(folder, "bugs.json"), "utf8"));
  return bugs.map(({ name, base, file, edits }) => {
    const names = readdirSync(join(folder, base));
    const files = Object.fromEntries(names.map((own) => [own, readFileSync(join(folder, base, own), "utf8")]));
    const right = files[file] ?? "";
    const wrong = edits.reduce((text, edit) => text.replace(edit.right, () => edit.wrong), right);
    const assignment = names.includes("index.html") ? "dice-blackjack" : "jeopardy-dice";
    const problem = file.replace(/\.ts$/, "");
    return {
      name,
      assignment,
      problem,
      file,
      files: { ...files, [file]: wrong },
      bugLines: changedLines(right, wrong),
    };
  });
}

export function isNearTheBug({ problem, file, bugLines }: WrongProgram, { problems }: Result): boolean {
  const place = problems.find(({ id }) => id === problem)?.mistakes[0]?.places[0];
  return place?.file === file && bugLines.some((line) => Math.abs(line - place.line) <= NEAR);
}
