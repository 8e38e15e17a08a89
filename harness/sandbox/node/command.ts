// The command that starts a Node sandbox: under Node's permission model, and at the `os` level inside bubblewrap too.
import { existsSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, normalize } from "node:path";
import { GraderFault } from "../../errors.js";
import { installed } from "../../installation.js";
import { type Isolation, worldWith } from "../isolation.js";
import { MEMORY } from "../limits.js";
import type { Command } from "../process.js";
import { ENGINE_FLAGS } from "./engine-flags.js";
import type { Watcher } from "./protocol.js";

const INSIDE = "/sandbox";
const ENVIRONMENT = { TZ: "UTC" };

function nodeArguments(folder: string, watcher: Watcher): string[] {
  const stable = process.allowedNodeEnvironmentFlags.has("--permission");
  return [
    stable ? "--permission" : "--experimental-permission",
    `--allow-fs-read=${join(folder, "*")}`,
    "--disallow-code-generation-from-strings",
    `--max-old-space-size=${MEMORY.heapMB}`,
    ...ENGINE_FLAGS,
    "--no-warnings",
    join(folder, "child.cjs"),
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

function inNode(folder: string, watcher: Watcher): Command {
  const args = nodeArguments(onLocalDisk(folder), watcher);
  return { file: process.execPath, args, env: ENVIRONMENT, needsGuard: watcher !== "nobody" };
}

let nodeLibraries: string[] | undefined;

/** The shared libraries that this very Node has loaded, wherever it was installed from. */
export function librariesOfNode(): string[] {
  if (!nodeLibraries) {
    const report = Object.assign(process.report, { excludeNetwork: true }).getReport() as { sharedObjects: string[] };
    nodeLibraries = report.sharedObjects.filter((path) => path.startsWith("/") && !path.endsWith(".node"));
  }
  return nodeLibraries;
}

/** Bubblewrap's arguments for a world that has this Node in it, and these other paths. */
export function worldOfNode(others: readonly string[] = []): string[] {
  const libraries = librariesOfNode();
  const searchPath = [...new Set(libraries.map((path) => dirname(normalize(path))))].join(":");
  // Debian's build, which has Node as a shared library, keeps some of Node's own scripts outside it.
  const ownScripts = libraries.some((path) => /^\/(usr\/)?lib\/.*libnode/.test(path)) ? ["/usr/share/nodejs"] : [];
  return [
    ...worldWith([process.execPath, ...libraries, ...ownScripts, ...others]),
    ...["--unsetenv", "PATH", "--setenv", "LD_LIBRARY_PATH", searchPath],
  ];
}

function inBubblewrap(folder: string, watcher: Watcher): Command {
  return {
    file: "bwrap",
    env: { ...ENVIRONMENT, PATH: process.env.PATH ?? "" },
    args: [
      ...worldOfNode(),
      ...["--ro-bind", folder, INSIDE, "--remount-ro", "/", "--chdir", "/"],
      process.execPath,
      ...nodeArguments(INSIDE, watcher),
    ],
  };
}

/** The shell sets the limit, and then becomes the program. A limit that is lower already stays. */
function underHardLimit(command: Command): Command {
  const script = `ulimit -d ${MEMORY.hardKB} 2>/dev/null; unset PWD; exec "$@"`;
  return { ...command, file: "/bin/sh", args: ["-c", script, "sh", command.file, ...command.args] };
}

export function nodeCommand(isolation: Isolation, watcher: Watcher): Command {
  const built = installed("dist", "sandbox");
  if (!existsSync(built))
    throw new GraderFault(`${built} is missing. Run \`npm run build\`, or install dicegrade again.`);
  const command = (isolation === "os" ? inBubblewrap : inNode)(realpathSync(built), watcher);
  return watcher === "grader" ? underHardLimit(command) : command;
}
