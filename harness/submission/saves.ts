// Notices when a file of a submission is saved.
import { once } from "node:events";
import { statSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import { setTimeout } from "node:timers/promises";
import { watch } from "chokidar";
import { isClutter } from "./entries.js";

/** Editors save in several steps. This long lets most saves finish. */
const SAVE_MILLISECONDS = 10;
/** The watcher says nothing of a step that follows another closely, so after this long we look for ourselves. */
const SECOND_LOOK_MILLISECONDS = 100;

export interface Saves {
  /** Resolves once something has been saved since it last did. */
  next(): Promise<void>;
}

function stampOf(file: string): string {
  try {
    const { size, mtimeMs } = statSync(file);
    return `${size} ${mtimeMs}`;
  } catch {
    return "gone";
  }
}

/** `written` are our own files, whose changes do not count. */
export async function watchSaves(path: string, written: readonly string[] = []): Promise<Saves> {
  const ours = written.map((file) => resolve(file));
  const ignored = (file: string): boolean =>
    ours.includes(resolve(file)) || relative(path, file).split(sep).some(isClutter);
  const saved = new Set<string>();
  const watcher = watch(path, { ignored, ignoreInitial: true, followSymlinks: false }).on("all", (event, file) => {
    if (!event.endsWith("Dir")) saved.add(file);
  });
  const lookAgainAt = async (file: string): Promise<void> => {
    const before = stampOf(file);
    await setTimeout(SECOND_LOOK_MILLISECONDS);
    if (stampOf(file) !== before) watcher.emit("all", "change", file);
  };
  await new Promise<void>((ready) => watcher.once("ready", ready));
  return {
    next: async () => {
      while (saved.size === 0) await once(watcher, "all");
      await setTimeout(SAVE_MILLISECONDS);
      for (const file of saved) void lookAgainAt(file);
      saved.clear();
    },
  };
}
