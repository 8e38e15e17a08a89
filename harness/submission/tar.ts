// Reads a .tar or .tar.gz. It has no index, so what may be wanted later is kept in memory on the one way through.
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { createGunzip } from "node:zlib";
import { extract } from "tar-stream";
import { Unreadable } from "./entries.js";
import { isArchive, mayBeText } from "./file-kinds.js";
import { LIMITS, MB } from "./limits.js";
import { AGAIN, type Archive, Listing, tooManyEntries } from "./listing.js";

const TOO_BIG = `Unpacked, the archive is over the limit of ${LIMITS.archiveBytes / MB} MB. Zip only the files to hand in.`;

/** The unpacked bytes, up to the limit. A small file can unpack to any size. */
async function* unpacked(bytes: Buffer, isCompressed: boolean): AsyncGenerator<Buffer> {
  let size = 0;
  for await (const chunk of isCompressed ? createGunzip().end(bytes) : [bytes]) {
    size += chunk.length;
    if (size > LIMITS.archiveBytes) throw new Unreadable(TOO_BIG);
    yield chunk;
  }
}

export async function openTar(bytes: Buffer, isCompressed: boolean): Promise<Archive> {
  const listing = new Listing(LIMITS);
  const tar = extract();
  const source = Readable.from(unpacked(bytes, isCompressed)).on("error", (error) => tar.destroy(error));
  source.pipe(tar as unknown as NodeJS.WritableStream);
  let met = 0;
  try {
    for await (const file of tar) {
      if (++met > LIMITS.archiveEntries) throw tooManyEntries(LIMITS.archiveEntries);
      const { name, type, size = 0, mtime } = file.header;
      let content: Buffer = Buffer.alloc(0);
      const entry = { size, modified: mtime?.getTime() ?? 0, read: async (): Promise<Buffer> => content };
      const isListed = listing.add(
        type === "directory" ? `${name}/` : name,
        type === "symlink" || type === "link",
        entry,
      );
      const mayBeRead = isArchive(name) || (mayBeText(name) && size <= LIMITS.fileBytes);
      if (isListed && mayBeRead) content = await buffer(file as AsyncIterable<Buffer>);
      else file.resume();
    }
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable(`The archive is cut off or damaged. ${AGAIN}`);
  } finally {
    source.destroy();
  }
  return { entries: listing.entries, folders: listing.folders, close: () => {} };
}
