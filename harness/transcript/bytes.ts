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

/** In a data file's text, this much above a byte that is not UTF-8 stands for it. No real character lies there. */
const STAND_IN = 0xdc00;

/** A file that is not text, as a string from which `bytesOfData` gives the very same bytes. */
export function dataOfBytes(bytes: Buffer): string {
  return bytes
    .toString("latin1")
    .replace(SEQUENCE, (own) =>
      own.length > 1 ? Buffer.from(own, "latin1").toString() : String.fromCharCode(STAND_IN + own.charCodeAt(0)),
    );
}

export function bytesOfData(data: string): Buffer {
  const pieces = data.split(/([\udc80-\udcff])/u);
  return Buffer.concat(
    pieces.map((piece, place) => (place % 2 === 1 ? Buffer.of(piece.charCodeAt(0) - STAND_IN) : Buffer.from(piece))),
  );
}

/** What `textOfBytes` gives for a data file that has not been changed. */
export function textOfData(data: string): string {
  return data.isWellFormed() ? data : textOfBytes(bytesOfData(data));
}
