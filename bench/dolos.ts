// Scores a class with Dolos, to compare with. It has native code, so it is no dependency of ours.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { type Files, filesIn } from "../test/made-up/reference.js";

export const DOLOS = "@dodona/dolos-lib@3.5.1";

export interface Scored {
  a: string;
  b: string;
  score: number;
}

interface DolosPair {
  leftFile: { path: string };
  rightFile: { path: string };
  similarity: number;
}

/** Building it takes a few minutes, so it is kept for the next run. */
async function installedDolos(): Promise<string> {
  const home = resolve("node_modules/.cache/dolos");
  const entry = join(home, "node_modules/@dodona/dolos-lib/dist/index.js");
  mkdirSync(home, { recursive: true });
  if (!existsSync(entry)) await execa("npm", ["install", "--prefix", home, DOLOS]);
  return pathToFileURL(entry).href;
}

/** It takes one file for each student, so theirs are joined. It has its usual settings, and is given the starter. */
export async function scoredByDolos(folder: string, students: ReadonlyMap<string, Files>): Promise<Scored[]> {
  const { Dolos } = await import(await installedDolos());
  mkdirSync(folder, { recursive: true });
  const written = (name: string, files: Files): string => {
    const programs = Object.entries(files).filter(([path]) => path.endsWith(".ts") && path !== "course.ts");
    writeFileSync(join(folder, `${name}.ts`), programs.map(([, text]) => text).join("\n"));
    return join(folder, `${name}.ts`);
  };
  const paths = [...students].map(([name, files]) => written(name, files));
  const starter = written("starter", filesIn("student-template/jeopardy-dice"));
  const report = await new Dolos({ language: "typescript" }).analyzePaths(paths, starter);
  return report.allPairs().map(({ leftFile, rightFile, similarity }: DolosPair) => ({
    a: basename(leftFile.path, ".ts"),
    b: basename(rightFile.path, ".ts"),
    score: similarity,
  }));
}
