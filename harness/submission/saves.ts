// Notices when a file of a submission is saved.
import { once } from "node:events";
import { relative, resolve, sep } from "node:path";
import { setTimeout } from "node:timers/promises";
import { watch } from "chokidar";
import { isClutter } from "./entries.js";

/** Editors save in several steps. This long lets one save finish. */
const SAVE_MILLISECONDS = 80;

export interface Saves {
  /** Resolves once something has been saved since it last did. */
  next(): Promise<void>;
}

/** `written` are our own files, whose changes do not count. */
export async function watchSaves(path: string, written: readonly string[] = []): Promise<Saves> {
  const ours = written.map((file) => resolve(file));
  const ignored = (file: string): boolean =>
    ours.includes(resolve(file)) || relative(path, file).split(sep).some(isClutter);
  let changed = false;
  const watcher = watch(path, { ignored, ignoreInitial: true, followSymlinks: false }).on("all", (event) => {
    changed ||= !event.endsWith("Dir");
  });
  await new Promise<void>((ready) => watcher.once("ready", ready));
  return {
    next: async () => {
      while (!changed) await once(watcher, "all");
      await setTimeout(SAVE_MILLISECONDS);
      changed = false;
    },
  };
}
