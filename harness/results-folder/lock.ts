// One run at a time in a results folder. Each run leaves a file that says who it is, and then looks for others.
// A lock that goes by its age alone would block the run after a crash, and let one in while a laptop sleeps.
import { randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, rmdirSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { hostname, uptime } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import * as z from "zod";
import { errorCode, UsageError } from "../errors.js";
import { parseJson } from "../files/json.js";
import { readIfPresent, truePath } from "../files/paths.js";

const HEARTBEAT = 5000;
/** Another machine's processes cannot be seen, so its run is taken to be over once its file has been still this long. */
const SILENCE = 60_000;
const TRIES = 4;

const holderSchema = z.object({ host: z.string(), pid: z.int(), uptime: z.number(), folder: z.string() });
type Holder = z.infer<typeof holderSchema>;

const heldHere = new Set<string>();

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

function isRunning(holder: Holder, path: string): boolean {
  if (holder.host !== hostname())
    return Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) < SILENCE;
  const [isCopied, hasRestarted] = [holder.folder !== dirname(path), uptime() < holder.uptime];
  if (isCopied || hasRestarted) return false;
  return holder.pid === process.pid ? heldHere.has(path) : isAlive(holder.pid);
}

/** Another run that is at work here. The files of those that are over are cleared away. */
function otherHolder(own: string): (Holder & { path: string }) | undefined {
  const paths = readdirSync(dirname(own)).map((name) => join(dirname(own), name));
  for (const path of paths.filter((path) => path.endsWith(".lock") && path !== own)) {
    // One that is not whole yet is of a run that has still to look, and that run will find ours.
    const holder = holderSchema.safeParse(parseJson(readIfPresent(path)?.toString() ?? "")).data;
    if (holder && isRunning(holder, path)) return { ...holder, path };
    if (holder) rmSync(path, { force: true });
  }
  return undefined;
}

/** Takes away the folders that were made for the lock alone, so that a refused run leaves nothing. */
function removeEmptyFolders(deepest: string, firstMade: string | undefined): void {
  try {
    for (let folder = deepest; firstMade && folder.length >= firstMade.length; folder = dirname(folder))
      rmdirSync(folder);
  } catch {
    // This one holds something, and so do those above it.
  }
}

/** Does some work while holding the lock on `out`. The lock's file is kept in `home`. */
export async function whileLocked<Value>(out: string, home: string, work: () => Promise<Value>): Promise<Value> {
  const folder = truePath(home);
  const path = join(folder, `${randomUUID()}.lock`);
  const holder: Holder = { host: hostname(), pid: process.pid, uptime: Math.floor(uptime()) - 1, folder };
  let firstMade: string | undefined;
  const release = (): void => {
    if (heldHere.delete(path)) rmSync(path, { force: true });
  };
  const beat = (): void => {
    try {
      utimesSync(path, new Date(), new Date());
    } catch {
      // Whatever is wrong with the folder will be reported by the next write.
    }
  };
  const heartbeat = setInterval(beat, HEARTBEAT).unref();
  process.on("exit", release);
  try {
    for (let tries = 1; ; tries++) {
      const made = mkdirSync(folder, { recursive: true });
      firstMade ??= made && truePath(made);
      heldHere.add(path);
      writeFileSync(path, JSON.stringify(holder));
      const other = otherHolder(path);
      if (!other) return await work();
      release();
      if (tries === TRIES)
        throw new UsageError(
          `Another dicegrade is writing to ${out} (process ${other.pid} on ${other.host}). Wait for it to finish, or choose another --out. If it is not running, delete ${other.path}.`,
        );
      // Two runs that start together each see the other. They wait for different times, and one then goes first.
      await setTimeout(Math.random() * 60);
    }
  } finally {
    clearInterval(heartbeat);
    process.off("exit", release);
    release();
    removeEmptyFolders(folder, firstMade);
  }
}
