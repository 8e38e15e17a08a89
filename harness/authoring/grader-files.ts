// The copy of this grader that goes into a kit or an autograder.
import { readFileSync } from "node:fs";
import { installed, packageFile } from "../installation.js";
import { type FileSet, readFileSet, under } from "./file-set.js";

/** All that is not bundled into dist/: native programs, type declarations, and tables that are loaded late. */
const UNBUNDLED = ["@types/node", "@types/prompt-sync", "@types/readline-sync", "esbuild", "iconv-lite", "typescript"];

export function json(value: unknown): string {
  return `${JSON.stringify(value, undefined, 2)}\n`;
}

export function versionsOf(names: readonly string[]): Record<string, string | undefined> {
  const { dependencies, devDependencies } = packageFile();
  return Object.fromEntries(names.map((name) => [name, dependencies[name] ?? devDependencies[name]]));
}

/** A copy of this grader that carries one assignment, and no other. */
export function graderFiles(assignment: FileSet): FileSet {
  const { version, engines } = packageFile();
  const description = {
    name: "dicegrade",
    version,
    private: true,
    type: "module",
    engines,
    bin: { dicegrade: "bin/dicegrade" },
  };
  return new Map([
    ["package.json", json({ ...description, dependencies: versionsOf(UNBUNDLED) })],
    ["bin/dicegrade", readFileSync(installed("bin", "dicegrade"))],
    ...[...readFileSet(installed("dist"), "dist/")].filter(([path]) =>
      /^dist\/(sandbox\/|cli\.js|commands\.cjs|browser\.js|companion\.js|class-script\.js|stamp|THIRD-PARTY)/.test(
        path,
      ),
    ),
    ...readFileSet(installed("templates", "report"), "templates/report/"),
    ...under("assignment/", assignment),
  ]);
}
