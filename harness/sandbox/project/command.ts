// The command that starts Node on a whole project. It has all of Node's powers, so only bubblewrap contains it.
import { chownSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Isolation } from "../isolation.js";
import { otherUser } from "../isolation.js";
import { MEMORY, PROJECT } from "../limits.js";
import { librariesOfNode, worldOfNode } from "../node/command.js";
import type { Command } from "../process.js";

/** The project's folder, as a process in bubblewrap sees it. */
const INSIDE = "/project";
/** What a shell, and the native parts of build tools, need besides Node's own libraries. */
const MORE_LIBRARIES = /^lib(dl|rt|pthread|util|gcc_s|m|resolv|tinfo|nss_files)\.so\.\d+$/;
/** Node reads its own size here. The real /proc cannot be had in every container. */
const PRETENDED_STAT = `1 (node) R ${"0 ".repeat(49)}`;

/** In one folder that is the run's own, `work` holds the project, and the packages lie beside that. */
export interface ProjectRun {
  folder: string;
  packages: string | undefined;
  /** Those of Node. They name files from `work`. */
  args: readonly string[];
  isolation: Isolation;
  /** A student's own run needs no other user, who might not be let into their folders. */
  isOwnWork: boolean;
}

export const WORK_FOLDER = "work";

/** Where the process itself finds the project. */
export function workFolderOf({ folder, isolation }: Pick<ProjectRun, "folder" | "isolation">): string {
  return isolation === "os" ? `${INSIDE}/${WORK_FOLDER}` : join(folder, WORK_FOLDER);
}

function environmentIn(folder: string): Record<string, string> {
  const temporary = join(folder, "tmp");
  const folders = { HOME: temporary, TMPDIR: temporary, TEMP: temporary, TMP: temporary };
  return { ...folders, TZ: "UTC", CI: "true", NO_COLOR: "1", NODE_ENV: "test", PATH: dirname(process.execPath) };
}

function moreLibraries(): string[] {
  const folders = new Set(librariesOfNode().map((path) => dirname(path)));
  return [...folders].flatMap((folder) =>
    readdirSync(folder).flatMap((name) => (MORE_LIBRARIES.test(name) ? join(folder, name) : [])),
  );
}

function inBubblewrap({ folder, packages, args }: ProjectRun): Command {
  writeFileSync(join(folder, "stat"), PRETENDED_STAT);
  writeFileSync(join(folder, "hosts"), "127.0.0.1 localhost\n");
  // Threads count as processes here, and Node has a dozen. Root is not held to this one, so the grader counts too.
  const threads = PROJECT.processes * 32;
  const limits = [
    `-d ${MEMORY.hardKB}`,
    `-f ${PROJECT.diskBytes / 512}`,
    "-c 0",
    `-u ${threads} 2>&- || ulimit -p ${threads}`,
  ];
  const script = `${limits.map((limit) => `ulimit ${limit} 2>&-;`).join(" ")} exec "$@"`;
  return {
    file: "bwrap",
    env: { PATH: process.env.PATH ?? "" },
    args: [
      ...worldOfNode(["/bin/sh", ...moreLibraries()]),
      ...Object.entries(environmentIn(INSIDE)).flatMap((setting) => ["--setenv", ...setting]),
      ...[
        "--bind",
        folder,
        INSIDE,
        "--dev-bind",
        "/dev/null",
        "/dev/null",
        "--dev-bind",
        "/dev/urandom",
        "/dev/urandom",
      ],
      ...(packages ? ["--ro-bind", packages, `${INSIDE}/node_modules`] : []),
      ...["--ro-bind", join(folder, "stat"), "/proc/self/stat", "--ro-bind", join(folder, "hosts"), "/etc/hosts"],
      ...["--symlink", `${INSIDE}/tmp`, "/tmp", "--remount-ro", "/", "--chdir", `${INSIDE}/${WORK_FOLDER}`],
      ...["/bin/sh", "-c", script, "sh", process.execPath, ...args],
    ],
  };
}

function uncontained({ folder, packages, args, isolation, isOwnWork }: ProjectRun): Command {
  const user = isOwnWork ? undefined : otherUser(isolation);
  if (user)
    for (const name of [".", ...readdirSync(folder, { recursive: true, encoding: "utf8" })])
      chownSync(join(folder, name), user, user);
  if (packages) symlinkSync(packages, join(folder, "node_modules"), "junction");
  const env = { ...environmentIn(folder), SystemRoot: process.env.SystemRoot, ComSpec: process.env.ComSpec };
  return { file: process.execPath, args, env, cwd: join(folder, WORK_FOLDER), user, needsGuard: true };
}

export function projectCommand(run: ProjectRun): Command {
  // Build tools write into the nearest node_modules, and the real one is only to be read.
  for (const name of ["tmp", join(WORK_FOLDER, "node_modules")]) mkdirSync(join(run.folder, name), { recursive: true });
  return run.isolation === "os" ? inBubblewrap(run) : uncontained(run);
}
