// Where this copy of dicegrade is, and which version it is.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** This file is one folder deep, both as source and when bundled into dist/. */
const root: string = dirname(dirname(fileURLToPath(import.meta.url)));

/** Whether this is the bundle, and not the source that tests and scripts run. */
export const IS_BUNDLED: boolean = !import.meta.url.endsWith(".ts");

/** A path inside the installed package. */
export function installed(...parts: string[]): string {
  return join(root, ...parts);
}

export interface PackageFile {
  version: string;
  engines: Record<string, string>;
  dependencies: Record<string, string>;
  devDependencies: Record<string, string>;
}

export function packageFile(): PackageFile {
  return JSON.parse(readFileSync(installed("package.json"), "utf8"));
}

/** Changes whenever the grader's code does, so that stored results of another build are graded again. */
export function graderVersion(): string {
  const stamp = installed("dist", "stamp");
  return `${packageFile().version}+${existsSync(stamp) ? readFileSync(stamp, "utf8") : "unbuilt"}`;
}

/** Whether this is the copy of dicegrade in a student's kit. */
export function isKit(): boolean {
  return existsSync(installed("assignment"));
}

/** Has V8 change to a slower search that always ends, when a regular expression takes too long. */
export const LINEAR_PATTERNS = "--enable-experimental-regexp-engine-on-excessive-backtracks";
