// The copy of this grader that goes into a kit or an autograder.
import { readFileSync } from "node:fs";
import { type FileSet, readFileSet, under } from "../assignment/file-set.js";
import { installed, packageFile } from "../installation.js";
import type { Conventions } from "../languages/conventions.js";

/** Their tables are loaded late, so they are not bundled. */
const UNBUNDLED = ["iconv-lite", "jschardet"];
const BUILT_FILES = ["sandbox/", "cli.js", "commands.cjs", "class-script.js", "stamp", "THIRD-PARTY"];

export function json(value: unknown): string {
  return `${JSON.stringify(value, undefined, 2)}\n`;
}

export function versionsOf(names: readonly string[]): Record<string, string | undefined> {
  const { dependencies, devDependencies } = packageFile();
  return Object.fromEntries(names.map((name) => [name, dependencies[name] ?? devDependencies[name]]));
}

/** A copy of this grader that carries one assignment, and no other. */
export function graderFiles(assignment: FileSet, { equipment }: Conventions): FileSet {
  const { version, engines } = packageFile();
  const isNeeded = (path: string): boolean =>
    [...BUILT_FILES, ...equipment.builtFiles].some((start) => path.startsWith(`dist/${start}`));
  const description = {
    name: "dicegrade",
    version,
    private: true,
    type: "module",
    engines,
    bin: { dicegrade: "bin/dicegrade" },
  };
  return new Map([
    [
      "package.json",
      json({ ...description, dependencies: versionsOf([...equipment.graderPackages, ...UNBUNDLED].sort()) }),
    ],
    ["bin/dicegrade", readFileSync(installed("bin", "dicegrade"))],
    ...[...readFileSet(installed("dist"), "dist/")].filter(([path]) => isNeeded(path)),
    ...readFileSet(installed("templates", "report"), "templates/report/"),
    ...under("assignment/", assignment),
  ]);
}
