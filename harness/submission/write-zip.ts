// Makes a zip.
import { buffer } from "node:stream/consumers";
import yazl from "yazl";
import { isScript } from "../files/write-whole.js";

/** A zip of some files. Those that start with #! can be run once unpacked. */
export function zipOf(files: Iterable<[path: string, content: string | Buffer]>): Promise<Buffer> {
  const zip = new yazl.ZipFile();
  for (const [path, content] of files) {
    const bytes = Buffer.from(content);
    zip.addBuffer(bytes, path, { mode: isScript(bytes) ? 0o100755 : 0o100644 });
  }
  zip.end();
  return buffer(zip.outputStream);
}
