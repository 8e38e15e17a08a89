import { isUtf8 } from "node:buffer";
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import yauzl from "yauzl";
import { errorCode } from "../errors.js";
import { type Entry, isClutter, LINK, Unreadable } from "./entries.js";

const OPTIONS = { decodeStrings: false, autoClose: false };
const AGAIN = "Make the zip again, and hand it in again.";
const LONGEST_PATH = 500;
const FILE_TYPE = 0o170000;
const SYMBOLIC_LINK = 0o120000;

export interface Zip {
  entries: Entry[];
  /** Folders that have entries of their own, empty ones among them. */
  folders: string[];
  close(): void;
}

/** macOS writes UTF-8 names without saying so, and old Windows tools write backslashes. */
function nameOf(entry: yauzl.Entry): string {
  const raw = entry.fileNameRaw;
  const name = isUtf8(raw)
    ? raw.toString()
    : yauzl.getFileNameLowLevel(entry.generalPurposeBitFlag, raw, entry.extraFields, false);
  return name.replaceAll("\\", "/").normalize();
}

/** Trouble with the disk is ours. Anything else that goes wrong in reading is the zip's. */
function blamed(error: unknown, message: string): unknown {
  return error instanceof Unreadable || /^E[A-Z]+$/.test(errorCode(error) ?? "") ? error : new Unreadable(message);
}

async function readEntry(zip: yauzl.ZipFile, entry: yauzl.Entry, path: string): Promise<Buffer> {
  if (entry.isEncrypted()) throw new Unreadable("The zip has a password. Make it again without one.");
  if (![0, 8].includes(entry.compressionMethod)) {
    throw new Unreadable(
      "The zip uses an unusual kind of compression. Make it again with the ordinary (deflate) setting.",
    );
  }
  const damaged = `The zip is damaged: ${path} cannot be unpacked. ${AGAIN}`;
  try {
    const bytes = await buffer(await zip.openReadStreamPromise(entry));
    if (crc32(bytes) !== entry.crc32) throw new Unreadable(damaged);
    return bytes;
  } catch (error) {
    throw blamed(error, damaged);
  }
}

/** Lists a zip. Nothing is ever unpacked to disk. */
export async function openZip(source: string | Buffer, mostEntries: number): Promise<Zip> {
  let opened: yauzl.ZipFile | undefined;
  try {
    const zip = await (typeof source === "string"
      ? yauzl.openPromise(source, OPTIONS)
      : yauzl.fromBufferPromise(source, OPTIONS));
    opened = zip;
    if (zip.entryCount > mostEntries) {
      throw new Unreadable(
        `The zip has ${zip.entryCount} entries, and the limit is ${mostEntries}. Zip only the files to hand in.`,
      );
    }
    const entries: Entry[] = [];
    const folders: string[] = [];
    for await (const entry of zip.eachEntry()) {
      const name = nameOf(entry);
      const parts = name.split("/").filter((part) => part !== "" && part !== ".");
      const escapes = parts.includes("..") || /^(\/|[a-z]:\/)/i.test(name);
      if (!escapes && parts.some(isClutter)) continue;
      if (name.endsWith("/")) {
        folders.push(parts.join("/"));
        continue;
      }
      const link = ((entry.externalFileAttributes >>> 16) & FILE_TYPE) === SYMBOLIC_LINK;
      const long = name.length > LONGEST_PATH ? "its name is too long" : undefined;
      entries.push({
        path: (escapes ? name : parts.join("/")).slice(0, LONGEST_PATH),
        size: entry.uncompressedSize,
        refused: escapes ? "its path leads out of the zip" : link ? LINK : long,
        read: () => readEntry(zip, entry, name),
      });
    }
    return { entries, folders, close: () => zip.close() };
  } catch (error) {
    opened?.close();
    throw blamed(error, `This is not a whole zip: it is cut off, damaged, or another kind of file. ${AGAIN}`);
  }
}
