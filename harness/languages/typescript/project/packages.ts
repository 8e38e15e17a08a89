// The packages that the starter depends on. They are installed once for each list of them, and never from a student's list.

import { chmodSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import type { FileSet } from "../../../assignment/file-set.js";
import { writeFileSet } from "../../../assignment/file-set.js";
import type { NpmProject } from "../../../assignment/npm-project.js";
import { LOCK_FILE, PACKAGE_FILE, packagesNamedBy } from "../../../assignment/npm-project.js";
import { textIn } from "../../../assignment/starter-files.js";
import { digest } from "../../../digest.js";
import { UsageError } from "../../../errors.js";
import { installed, isKit } from "../../../installation.js";
import { npmInstall } from "../../../sandbox/npm.js";
import type { ProcessEnd } from "../../../sandbox/process.js";
import { clipped } from "../../../words.js";
import { libraryNamed } from "../runtime/program.js";

const MODULES = "node_modules";

/** "lodash" for "lodash/fp", and "@scope/name" for "@scope/name/part". */
export function packageOf(specifier: string): string {
  return specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
}

/** Those that a program may import. We have stand-ins for a few, which need not be installed. */
export function importablePackages(project: NpmProject | undefined): string[] {
  return Object.keys(project?.settings.dependencies ?? {}).filter((name) => !libraryNamed(name));
}

/** The system cleans its temporary folder file by file, which would leave half a package. Root's programs run as nobody. */
function cacheFolder(): string {
  const usual = process.platform === "linux" && process.getuid?.() === 0 ? "/var/cache" : join(homedir(), ".cache");
  return join(process.env.XDG_CACHE_HOME || usual, "dicegrade");
}

/** A student has installed them already, in a folder above the kit's grader. */
function installedByStudent(project: NpmProject, folder: string = installed()): string | undefined {
  const modules = join(folder, MODULES);
  if (packagesNamedBy(project).every((name) => existsSync(join(modules, name, PACKAGE_FILE)))) return modules;
  return dirname(folder) === folder ? undefined : installedByStudent(project, dirname(folder));
}

function failureOf({ stderr, startError }: ProcessEnd): UsageError {
  const lines = stderr.split("\n").map((line) => line.replace(/^npm (error|ERR!)/, "").trim());
  const said =
    startError?.message ??
    lines
      .filter((line) => line !== "" && !line.startsWith("code "))
      .slice(0, 2)
      .join(" ");
  return new UsageError(
    `npm could not install what the starter depends on, so nothing was graded. Check the network, and that \`npm install\` works in the starter's folder. It said: ${clipped(said, 400)}`,
  );
}

async function install(folder: string, files: FileSet): Promise<void> {
  mkdirSync(dirname(folder), { recursive: true });
  const scratch = mkdtempSync(`${folder}-`);
  try {
    writeFileSet(scratch, files);
    const end = await npmInstall(scratch, files.has(LOCK_FILE));
    if (end.exitCode !== 0) throw failureOf(end);
    chmodSync(scratch, 0o755);
    // Another process may have been quicker.
    if (!existsSync(folder)) renameSync(scratch, folder);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

const installing = new Map<string, Promise<void>>();

/** The node_modules folder that holds them. Undefined when there are none. */
export async function packagesFolder(project: NpmProject): Promise<string | undefined> {
  if (packagesNamedBy(project).length === 0) return undefined;
  const own = project.isOfKit && isKit() ? installedByStudent(project) : undefined;
  if (own) return own;
  const { dependencies, devDependencies, optionalDependencies, overrides } = project.settings;
  const files: FileSet = new Map([
    [PACKAGE_FILE, JSON.stringify({ dependencies, devDependencies, optionalDependencies, overrides })],
  ]);
  const lock = textIn(project.files, LOCK_FILE);
  if (lock !== undefined) files.set(LOCK_FILE, lock);
  const key = digest(JSON.stringify([...files, process.platform, process.arch, process.versions.modules]));
  const folder = join(cacheFolder(), key.slice(0, 16));
  if (!existsSync(folder)) {
    const done = installing.get(folder) ?? install(folder, files).finally(() => installing.delete(folder));
    installing.set(folder, done);
    await done;
  }
  return join(folder, MODULES);
}
