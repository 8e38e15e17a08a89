// Runs `check` again on each save.
import { once } from "node:events";
import { relative, resolve, sep } from "node:path";
import { setTimeout } from "node:timers/promises";
import { watch } from "chokidar";
import { explainError } from "../errors.js";
import { isClutter } from "../submission/entries.js";

/** Editors save in several steps. This long lets one save finish. */
const SAVE_MILLISECONDS = 80;

/** Runs `work` now, and again after each save, until the process is stopped. `written` are our own files. */
export async function watchAndRun(
  path: string,
  written: (string | undefined)[],
  work: () => Promise<unknown>,
): Promise<never> {
  const ours = written.flatMap((file) => (file ? resolve(file) : []));
  const ignored = (file: string): boolean =>
    ours.includes(resolve(file)) || relative(path, file).split(sep).some(isClutter);
  let changed = false;
  const watcher = watch(path, { ignored, ignoreInitial: true, followSymlinks: false }).on("all", (event) => {
    changed ||= !event.endsWith("Dir");
  });
  await new Promise<void>((ready) => watcher.once("ready", ready));
  for (let round = 0; ; round++) {
    changed = false;
    if (process.stdout.isTTY) console.clear();
    await work().catch((error: unknown) => {
      if (round === 0) throw error;
      console.error(explainError(error));
    });
    console.error("\nWatching for saves. Press Ctrl-C to stop.");
    while (!changed) await once(watcher, "all");
    await setTimeout(SAVE_MILLISECONDS);
  }
}
