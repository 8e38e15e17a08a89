// V8's compiled form of the runtime for pages, which saves each of their processes a seventh of its time.
// It suits only one version of Node, so it is made on the first use. Only a process that has run nothing of anyone's is asked.
import { existsSync } from "node:fs";
import { canCache, writeCache } from "../cache.js";
import { graderVersion, installed } from "../installation.js";

/** The one folder that a sandbox can read. */
const FOLDER = "dist/sandbox";

export const PAGE_CODE: string = `page-${graderVersion()}-${process.version}-${process.arch}.code`;

/** Whether a file is this, for any version. */
export function isPageCode(path: string): boolean {
  return path.endsWith(".code");
}

export function lacksPageCode(): boolean {
  return !existsSync(installed(FOLDER, PAGE_CODE)) && canCache();
}

export function keepPageCode(code: Buffer): void {
  writeCache(PAGE_CODE, () => code, FOLDER);
}
