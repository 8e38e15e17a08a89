// What is slow to work out, and the same on every run, is kept in dist/. A build empties it, and nothing needs it.
import { accessSync, constants, readFileSync } from "node:fs";
import { writeWhole } from "./files/write-whole.js";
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

function canCache(): boolean {
  try {
    accessSync(installed("dist"), constants.W_OK);
    return IS_BUNDLED;
  } catch {
    return false;
  }
}

/** `content` is asked for only where the installation can be written to. */
export function writeCache(name: string, content: () => string | Buffer): void {
  if (!canCache()) return;
  try {
    writeWhole(installed(CACHE_FOLDER, name), content(), { scratch: installed(CACHE_FOLDER) });
  } catch {
    // Nothing needs the cache.
  }
}
