// What is slow to work out, and the same on every run, is kept in dist/cache. A build empties it, and nothing needs it.
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { IS_BUNDLED, installed } from "./installation.js";

const CACHE_FOLDER = "dist/cache";

export function readCache(name: string): Buffer | undefined {
  // The source changes with no build to empty the cache.
  if (!IS_BUNDLED) return undefined;
  try {
    return readFileSync(installed(CACHE_FOLDER, name));
  } catch {
    return undefined;
  }
}

/** `content` is asked for only where the installation can be written to. */
export function writeCache(name: string, content: () => string | Buffer): void {
  if (!IS_BUNDLED) return;
  const partial = installed(CACHE_FOLDER, `${name}.${process.pid}`);
  try {
    mkdirSync(installed(CACHE_FOLDER), { recursive: true });
    writeFileSync(partial, content(), { flush: true });
    renameSync(partial, installed(CACHE_FOLDER, name));
  } catch {
    try {
      rmSync(partial, { force: true });
    } catch {}
  }
}
