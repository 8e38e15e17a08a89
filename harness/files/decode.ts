// Reads text in whatever encoding it was saved in.
import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type * as Iconv from "iconv-lite";
import type * as Jschardet from "jschardet";

/** What editors, terminals and spreadsheets save. With more to choose from, a short text is often taken for another script's. */
const includeEncodings = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"];

/** Such a text needs no library. Loading and asking one would add a fifth to the time of a check. */
export function isPlainUtf8(bytes: Buffer): boolean {
  return isUtf8(bytes) && !bytes.includes(0);
}

/** The text, without its byte-order mark. */
export function decodeBytes(bytes: Buffer): string {
  if (isPlainUtf8(bytes)) return bytes.toString().replace(/^\uFEFF+/, "");
  const load = createRequire(import.meta.url);
  const { chardet } = load("jschardet") as typeof Jschardet;
  const { encoding } = chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length });
  return (load("iconv-lite") as typeof Iconv.default).decode(bytes, encoding?.replace(/-sig$/i, "") ?? "utf-8");
}

export function decodeText(bytes: Buffer): string {
  return decodeBytes(bytes).replace(/\r\n?/g, "\n");
}

export function readText(path: string): string {
  return decodeText(readFileSync(path));
}
