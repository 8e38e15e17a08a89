// Where staff's logs are. Sync tools rename files and folders as they please, so a log is known by what it holds.
import { readdirSync } from "node:fs";
import { hostname, userInfo } from "node:os";
import { basename, join } from "node:path";
import { digest } from "../digest.js";
import { isFolder } from "../files/paths.js";

const FOLDER = "staff";

export function login(): string {
  try {
    return userInfo().username;
  } catch {
    // A container's user may have no name.
    return "staff";
  }
}

/** No two machines write to one file, even under one name, since a shared drive cannot join what they add. */
export function ownLogPath(resultsFolder: string, who: string): string {
  const readable = who.replace(/[^\w@.-]/g, "_").slice(0, 100);
  const machine = digest(`${who} ${login()}@${hostname()}`).slice(0, 6);
  return join(resultsFolder, FOLDER, `${readable}-${machine}.jsonl`);
}

function filesUnder(folder: string): string[] {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name));
  return paths.filter((path) => !isFolder(path));
}

/** Whether a file's name says that it is a log, as "Ann.jsonl (conflicted copy)" does. */
export function isNamedAsLog(path: string): boolean {
  return /\.jsonl/i.test(basename(path));
}

/** Every file in staff/, and the logs in any folder such as "staff (conflicted copy)". */
export function possibleLogs(resultsFolder: string): string[] {
  const names = isFolder(resultsFolder) ? readdirSync(resultsFolder) : [];
  const folders = names.filter((name) => name.toLowerCase().startsWith(FOLDER) && isFolder(join(resultsFolder, name)));
  const logsIn = (name: string): string[] =>
    filesUnder(join(resultsFolder, name)).filter((path) => name === FOLDER || isNamedAsLog(path));
  return folders.flatMap(logsIn).sort();
}
