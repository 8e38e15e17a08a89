// Opens a zip or a tar by what is in it, whatever it is called.
import { type Entry, Unreadable } from "./entries.js";
import { hasExtension, isArchive } from "./file-kinds.js";
import { LIMITS, MB } from "./limits.js";
import type { Archive } from "./listing.js";

function formatOf(bytes: Buffer): "zip" | "tar" | "gzip" | undefined {
  if (bytes.toString("latin1", 0, 4) === "PK\u0003\u0004") return "zip";
  if (bytes.toString("hex", 0, 2) === "1f8b") return "gzip";
  return bytes.toString("latin1", 257, 262) === "ustar" ? "tar" : undefined;
}

/** Whether an entry is an archive. One with no extension has to be looked into. */
export async function holdsArchive({ path, size, refused, read }: Entry): Promise<boolean> {
  if (refused || hasExtension(path)) return !refused && isArchive(path);
  return size <= LIMITS.archiveBytes && formatOf(await read().catch(() => Buffer.alloc(0))) !== undefined;
}

export async function openArchive({ path, size, read }: Entry): Promise<Archive> {
  if (size > LIMITS.archiveBytes) {
    throw new Unreadable(`The zip is over the limit of ${LIMITS.archiveBytes / MB} MB. Zip only the files to hand in.`);
  }
  const bytes = await read();
  const format = formatOf(bytes);
  if (format === "gzip" || format === "tar") return (await import("./tar.js")).openTar(bytes, format === "gzip");
  if (format === "zip" || /\.zip$/i.test(path)) return (await import("./zip.js")).openZip(bytes);
  throw new Unreadable(`${path} is not a zip, and cannot be opened. Make a zip instead.`);
}
