// Notices when a file of a submission is saved.
import { EventEmitter, once } from "node:events";
import { statSync } from "node:fs";
import { isAbsolute, relative, resolve, sep } from "node:path";
import { setTimeout } from "node:timers/promises";
import { watch } from "chokidar";
import { isClutter } from "./entries.js";

/** Editors save in several steps. This long lets most saves finish. */
const SAVE_MILLISECONDS = 10;
/** The watcher says nothing of a step that follows another closely, so after this long we look for ourselves. */
const SECOND_LOOK_MILLISECONDS = 100;

export interface Saves {
  /** Gives the files that have been saved since it last did, as soon as there are any. */
  next(): Promise<string[]>;
  /** Watches some more folders. What it gives tells whether a file is in one of them. */
  also(folders: readonly string[]): Promise<(file: string) => boolean>;
}

/** What tools leave behind does not count as within. Nor, since its name begins with a dot, does a path through "..". */
function isWithin(folder: string, file: string): boolean {
  const path = relative(folder, file);
  return !isAbsolute(path) && !path.split(sep).some(isClutter);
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
  const saved = new Set<string>();
  const news = new EventEmitter();
  const note = (file: string): void => {
    saved.add(file);
    news.emit("saved");
  };
  const roots: string[] = [];
  const watchRoot = async (root: string): Promise<void> => {
    if (roots.some((known) => isWithin(known, root))) return;
    roots.push(root);
    const ignored = (file: string): boolean => ours.includes(resolve(file)) || !isWithin(root, file);
    const watcher = watch(root, { ignored, ignoreInitial: true, followSymlinks: false });
    watcher.on("all", (event, file) => event.endsWith("Dir") || note(file));
    await new Promise<void>((ready) => watcher.once("ready", ready));
  };
  const lookAgainAt = async (file: string): Promise<void> => {
    const before = stampOf(file);
    await setTimeout(SECOND_LOOK_MILLISECONDS);
    if (stampOf(file) !== before) note(file);
  };
  await watchRoot(path);
  return {
    next: async () => {
      while (saved.size === 0) await once(news, "saved");
      await setTimeout(SAVE_MILLISECONDS);
      const files = [...saved];
      saved.clear();
      for (const file of files) void lookAgainAt(file);
      return files;
    },
    also: async (folders) => {
      for (const folder of folders) await watchRoot(folder);
      return (file) => folders.some((folder) => isWithin(folder, file));
    },
  };
}
