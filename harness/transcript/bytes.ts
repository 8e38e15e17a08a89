// What a program puts out, as text in which different bytes never look the same.
import { isUtf8 } from "node:buffer";

/** One character of UTF-8, or else one byte that is no part of any. Each letter here stands for a byte. */
const SEQUENCE =
  /[\xc2-\xdf][\x80-\xbf]|(?:\xe0[\xa0-\xbf]|[\xe1-\xec\xee\xef][\x80-\xbf]|\xed[\x80-\x9f])[\x80-\xbf]|(?:\xf0[\x90-\xbf]|[\xf1-\xf3][\x80-\xbf]|\xf4[\x80-\x8f])[\x80-\xbf]{2}|[\x80-\xff]/g;

/** A byte that is not UTF-8 is written as its number, such as \xc8. */
export function textOfBytes(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return bytes
    .toString("latin1")
    .replace(SEQUENCE, (own) =>
      own.length > 1 ? Buffer.from(own, "latin1").toString() : `\\x${own.charCodeAt(0).toString(16)}`,
    );
}
