// The starter as an npm project: what it depends on, and the short names that it gives its own folders.

import { readdirSync } from "node:fs";
import { join, posix } from "node:path";
import stripJsonComments from "strip-json-comments";
import { digest } from "../digest.js";
import { UsageError } from "../errors.js";
import { parseJson } from "../files/json.js";
import type { FileSet } from "./file-set.js";
import { shownPath } from "./manifest.js";
import type { Manifest } from "./manifest-schema.js";
import { readStarterFiles, textIn } from "./starter-files.js";

export const PACKAGE_FILE = "package.json";
export const LOCK_FILE = "package-lock.json";
const COMPILER_SETTINGS = /^[tj]sconfig[^/]*\.json$/;

type Names = Record<string, string>;

export interface PackageSettings {
  name?: string;
  type?: string;
  scripts?: Names;
  dependencies?: Names;
  devDependencies?: Names;
  optionalDependencies?: Names;
  overrides?: object;
  jest?: object;
}

interface CompilerSettings {
  compilerOptions?: { baseUrl?: string; paths?: Record<string, string[]> };
}

export interface NpmProject {
  /** All of the starter. */
  files: FileSet;
  settings: PackageSettings;
  /** What each pattern under `paths` stands for, from the top of the starter. */
  paths: Record<string, string[]>;
  /** Whether it is the starter of a student's kit, which runs only that student's work. */
  isOfKit: boolean;
}

export function settingsIn<Settings>(files: FileSet, name: string, folder: string): Settings | undefined {
  const text = textIn(files, name);
  if (text === undefined) return undefined;
  const settings = parseJson(stripJsonComments(text, { trailingCommas: true }));
  if (typeof settings === "object" && settings !== null) return settings as Settings;
  throw new UsageError(`${shownPath(join(folder, name))} is not valid JSON. Check its commas, quotes and brackets.`);
}

function pathsIn({ compilerOptions: { baseUrl = ".", paths = {} } = {} }: CompilerSettings = {}): [string, string[]][] {
  return Object.entries(paths).map(([pattern, targets]) => [
    pattern,
    [targets].flat().map((target) => posix.join(baseUrl, target)),
  ]);
}

/** Undefined for a starter that is only some source files. */
export function readProject(folder: string, { problems, kit }: Manifest): NpmProject | undefined {
  const isSettings = (name: string): boolean => name === PACKAGE_FILE || COMPILER_SETTINGS.test(name);
  if (!problems.some(({ runner }) => runner) && !readdirSync(folder).some(isSettings)) return undefined;
  const files = readStarterFiles(folder);
  const ofCompiler = [...files.keys()].filter((path) => COMPILER_SETTINGS.test(path));
  return {
    files,
    settings: settingsIn<PackageSettings>(files, PACKAGE_FILE, folder) ?? {},
    paths: Object.fromEntries(ofCompiler.flatMap((name) => pathsIn(settingsIn<CompilerSettings>(files, name, folder)))),
    isOfKit: kit,
  };
}

export function packagesNamedBy({ settings }: Pick<NpmProject, "settings">): string[] {
  return Object.keys({ ...settings.dependencies, ...settings.devDependencies });
}

/** Changes with any file of the project. Git may change line endings, and that is no change. */
export function digestOfProject({ files }: NpmProject): string {
  const texts = [...files].map(([path, content]) => [
    path,
    Buffer.from(content).toString("latin1").replaceAll("\r\n", "\n"),
  ]);
  return digest(JSON.stringify(texts.sort()));
}
