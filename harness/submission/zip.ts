// Lists and reads a zip, without unpacking it to the disk.
import { isUtf8 } from "node:buffer";
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import yauzl from "yauzl";
import { errorCode } from "../errors.js";
import { Unreadable } from "./entries.js";
import { LIMITS } from "./limits.js";
import { AGAIN, type Archive, type ArchiveLimits, Listing, tooManyEntries } from "./listing.js";

const OPTIONS = { decodeStrings: false, autoClose: false };
const FILE_TYPE = 0o170000;
const SYMBOLIC_LINK = 0o120000;

/** macOS writes UTF-8 names without saying so. */
function nameOf(entry: yauzl.Entry): string {
  const raw = entry.fileNameRaw;
  return isUtf8(raw)
    ? raw.toString()
    : yauzl.getFileNameLowLevel(entry.generalPurposeBitFlag, raw, entry.extraFields, false);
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
export async function openZip(source: string | Buffer, limits: ArchiveLimits = LIMITS): Promise<Archive> {
  let opened: yauzl.ZipFile | undefined;
  try {
    const zip = await (typeof source === "string"
      ? yauzl.openPromise(source, OPTIONS)
      : yauzl.fromBufferPromise(source, OPTIONS));
    opened = zip;
    if (zip.entryCount > limits.archiveEntries) throw tooManyEntries(limits.archiveEntries);
    const listing = new Listing(limits);
    for await (const entry of zip.eachEntry()) {
      const name = nameOf(entry);
      const isLink = ((entry.externalFileAttributes >>> 16) & FILE_TYPE) === SYMBOLIC_LINK;
      listing.add(name, isLink, {
        size: entry.uncompressedSize,
        modified: entry.getLastModDate().getTime(),
        read: () => readEntry(zip, entry, name),
      });
    }
    return { entries: listing.entries, folders: listing.folders, close: () => zip.close() };
  } catch (error) {
    opened?.close();
    throw blamed(error, `This is not a whole zip: it is cut off, damaged, or another kind of file. ${AGAIN}`);
  }
}
