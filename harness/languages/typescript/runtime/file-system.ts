// The stand-ins for `fs` and `fs/promises`. Each call goes to standard input or output, or else to the working folder.

import type { FileHandle } from "node:fs/promises";
import { filledOnDemand } from "./on-demand.js";
import type { Recorder } from "./recorder.js";
import { isStandard, type StandardFiles } from "./standard-files.js";
import type { WorkingFolder } from "./working-folder.js";

type Members = Record<string, unknown>;
type Method = (...args: unknown[]) => unknown;

const LOOKS_FOR_FILE = /^(readFile|createReadStream|exists|access|l?stat|open|readdir|copyFile)(Sync)?$/;
/** These would wait on the real clock. */
const REFUSED = /^(un)?watch/;

export interface Disk {
  standard: StandardFiles;
  folder: WorkingFolder;
  recorder: Recorder;
}

/** A path as the folder knows it. Students on Windows write backslashes. */
function portable(file: unknown): unknown {
  if (file instanceof URL) return decodeURI(file.pathname);
  return typeof file === "string" ? file.replaceAll("\\", "/") : file;
}

function noteLook(name: string, [file, flags]: unknown[], { folder, recorder }: Disk): void {
  const writes = name.startsWith("open") && typeof flags === "string" && !flags.startsWith("r");
  if (!recorder.wants || typeof file !== "string" || writes || !LOOKS_FOR_FILE.test(name)) return;
  recorder.want(folder.fs.existsSync(file) ? "found" : "missed", file.replace(/^\.?\//, ""));
}

function methodNamed(name: string, standard: Members, inFolder: () => Members, disk: Disk): Method {
  const ownWay = standard[name] as Method | undefined;
  return (...given) => {
    if (ownWay && isStandard(given[0], given[1])) return ownWay(...given);
    const args = [portable(given[0]), ...given.slice(1)];
    noteLook(name, args, disk);
    return (inFolder()[name] as Method)(...args);
  };
}

/** An object with the members of the real module. The folder is not made until one of them needs it. */
function standIn(real: object, standard: Members, inFolder: () => Members, disk: Disk): Members {
  return filledOnDemand(real, (name) => {
    if (name === "promises" || REFUSED.test(name)) return undefined;
    // Classes and constants start with a capital letter.
    if (!/^[a-z]/.test(name) || name === "constants") return { get: () => inFolder()[name] };
    return { value: methodNamed(name, standard, inFolder, disk), writable: true };
  });
}

/** The library's handles lack this one method. */
function withReadLines(handle: FileHandle): FileHandle {
  handle.readLines = (options) =>
    require("node:readline").createInterface({ input: handle.createReadStream(options), crlfDelay: Infinity });
  return handle;
}

export function promisedFiles(disk: Disk): Members {
  const inFolder = (): Members => disk.folder.fs.promises as unknown as Members;
  const members = standIn(require("node:fs/promises"), disk.standard.promises, inFolder, disk);
  const open = members.open as Method;
  members.open = async (...args: unknown[]) => withReadLines((await open(...args)) as FileHandle);
  return members;
}

export function fileSystem(disk: Disk, promises: () => unknown): Members {
  const members = standIn(require("node:fs"), disk.standard, () => disk.folder.fs as unknown as Members, disk);
  return Object.defineProperty(members, "promises", { enumerable: true, get: promises });
}
