import { existsSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, normalize } from "node:path";
import { GraderFault } from "../errors.js";
import { installed } from "../installation.js";

export const ISOLATIONS = ["os", "node"] as const;
export type Isolation = (typeof ISOLATIONS)[number];

export interface Launch {
  file: string;
  args: string[];
  env: Record<string, string>;
}

const INSIDE = "/sandbox";
const ENVIRONMENT = { TZ: "UTC" };

function nodeArguments(folder: string): string[] {
  const stable = process.allowedNodeEnvironmentFlags.has("--permission");
  return [
    stable ? "--permission" : "--experimental-permission",
    `--allow-fs-read=${join(folder, "*")}`,
    // The watchdog is a thread.
    "--allow-worker",
    "--disallow-code-generation-from-strings",
    "--max-old-space-size=300",
    // Most submissions are over before background threads and eager optimising could pay for their CPU.
    "--single-threaded-gc",
    ...(process.versions.v8.startsWith("11.3.") ? ["--interrupt-budget=3000000"] : []),
    "--no-warnings",
    join(folder, "child.cjs"),
  ];
}

let nodeLibraries: string[] | undefined;

/** The shared libraries that this very Node has loaded, wherever it was installed from. */
function librariesOfNode(): string[] {
  if (!nodeLibraries) {
    const report = Object.assign(process.report, { excludeNetwork: true }).getReport() as { sharedObjects: string[] };
    nodeLibraries = report.sharedObjects.filter((path) => path.startsWith("/") && !path.endsWith(".node"));
  }
  return nodeLibraries;
}

function inBubblewrap(folder: string): Launch {
  const libraries = librariesOfNode();
  const searchPath = [...new Set(libraries.map((path) => dirname(normalize(path))))].join(":");
  // Debian's build, which has Node as a shared library, keeps some of Node's own scripts outside it.
  const ownScripts = libraries.some((path) => /^\/(usr\/)?lib\/.*libnode/.test(path)) ? ["/usr/share/nodejs"] : [];
  return {
    file: "bwrap",
    env: { ...ENVIRONMENT, PATH: process.env.PATH ?? "" },
    args: [
      ...["--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL", "--unsetenv", "PATH"],
      ...["--setenv", "LD_LIBRARY_PATH", searchPath],
      ...[process.execPath, ...libraries, ...ownScripts].flatMap((path) => ["--ro-bind-try", path, normalize(path)]),
      ...["--ro-bind", folder, INSIDE, "--remount-ro", "/", "--chdir", "/"],
      process.execPath,
      ...nodeArguments(INSIDE),
    ],
  };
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

/** How to start the process that runs a submission. */
export function launchFor(isolation: Isolation): Launch {
  const built = installed("dist", "sandbox");
  if (!existsSync(built))
    throw new GraderFault(`${built} is missing. Run \`npm run build\`, or install dicegrade again.`);
  const folder = realpathSync(built);
  if (isolation === "os") return inBubblewrap(folder);
  return { file: process.execPath, args: nodeArguments(onLocalDisk(folder)), env: ENVIRONMENT };
}
