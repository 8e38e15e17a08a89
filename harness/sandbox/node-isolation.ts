// The `node` level of isolation: Node's own permission model, and an empty environment.
import { mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ENGINE_FLAGS } from "./engine-flags.js";
import { MEMORY } from "./limits.js";
import { PAGE_CODE } from "./page-code.js";
import type { Watcher } from "./protocol.js";

export interface Launch {
  file: string;
  args: string[];
  env: Record<string, string>;
}

export const ENVIRONMENT = { TZ: "UTC" };

export function nodeArguments(folder: string, watcher: Watcher): string[] {
  const stable = process.allowedNodeEnvironmentFlags.has("--permission");
  return [
    stable ? "--permission" : "--experimental-permission",
    `--allow-fs-read=${join(folder, "*")}`,
    ...(watcher === "thread" ? ["--allow-worker"] : []),
    "--disallow-code-generation-from-strings",
    `--max-old-space-size=${MEMORY.heapMB}`,
    ...ENGINE_FLAGS,
    "--no-warnings",
    join(folder, "child.cjs"),
    PAGE_CODE,
    watcher,
  ];
}

let localCopy: string | undefined;

/** Node's permission model can grant nothing on a network path, so from there the sandbox's files are copied first. */
function onLocalDisk(folder: string): string {
  if (!folder.startsWith("\\\\")) return folder;
  if (localCopy) return localCopy;
  const copy = realpathSync(mkdtempSync(join(tmpdir(), "dicegrade-sandbox-")));
  process.on("exit", () => {
    try {
      rmSync(copy, { recursive: true, force: true });
    } catch {
      // Windows keeps a file while a process has it open. It is in the temporary folder, and does no harm there.
    }
  });
  for (const name of readdirSync(folder)) writeFileSync(join(copy, name), readFileSync(join(folder, name)));
  localCopy = copy;
  return copy;
}

export function inNode(folder: string, watcher: Watcher): Launch {
  return { file: process.execPath, args: nodeArguments(onLocalDisk(folder), watcher), env: ENVIRONMENT };
}
