// Reads text in whatever encoding it was saved in. The libraries that guess an encoding add a fifth to the time of a check,
// and misread short UTF-16 that has no byte-order mark.
import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type * as Iconv from "iconv-lite";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "utf-32le" | "windows-1252";

export function encodingOf(bytes: Buffer): Encoding {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return bytes[2] === 0 && bytes[3] === 0 ? "utf-32le" : "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // With no byte-order mark, UTF-16 still shows: in mostly English text every second byte is zero.
  const start = bytes.subarray(0, 200);
  const zeros = (parity: number): number =>
    start.includes(0) ? start.filter((byte, index) => byte === 0 && index % 2 === parity).length : 0;
  if (zeros(1) > start.length / 4 && zeros(0) === 0) return "utf-16le";
  if (zeros(0) > start.length / 4 && zeros(1) === 0) return "utf-16be";
  return isUtf8(bytes) ? "utf-8" : "windows-1252";
}

/** Text in any of the encodings that editors, terminals and spreadsheets save, without its byte-order mark. */
export function decodeBytes(bytes: Buffer): string {
  const encoding = encodingOf(bytes);
  if (encoding === "utf-8") return bytes.toString().replace(/^\uFEFF+/, "");
  // Loaded late, since few files need it.
  return (createRequire(import.meta.url)("iconv-lite") as typeof Iconv.default).decode(bytes, encoding);
}

export function decodeText(bytes: Buffer): string {
  return decodeBytes(bytes).replace(/\r\n?/g, "\n");
}

export function readText(path: string): string {
  return decodeText(readFileSync(path));
}
