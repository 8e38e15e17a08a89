// Tells one state of a page's files from another, by what is in them. No save can then be missed, however soon it follows another.
import { posix } from "node:path";
import { digest } from "../digest.js";
import { type Conventions, isSource } from "../languages/conventions.js";
import type { Entry } from "../submission/entries.js";
import type { Submission } from "../submission/submission.js";

function stampOf({ path, size, modified }: Entry): string {
  return `${path} ${size} ${modified}`;
}

/** The code, the markup and the styles count, and so does any file that they name. A report or a zip beside them does not. */
export function versionOfPage({ files }: Submission, entries: readonly Entry[], conventions: Conventions): string {
  const own = [...files].filter(([path]) => isSource(path, conventions) || /\.(html?|css)$/i.test(path));
  const text = own
    .map(([, content]) => content)
    .join("\n")
    .toLowerCase();
  const isNamed = ({ path }: Entry): boolean => text.includes(posix.basename(path).toLowerCase());
  const others = entries.filter((entry) => !own.some(([path]) => path === entry.path) && isNamed(entry));
  return digest(JSON.stringify([own, others.map(stampOf).sort()])).slice(0, 16);
}
