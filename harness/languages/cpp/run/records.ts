// Takes a program's output apart into what it printed and the records of native/runtime/records.h.
import { textOfBytes } from "../../../transcript/bytes.js";

const MARK = "\0\x01dg";
const PART_OF_CHARACTER = /([\xc2-\xdf]|[\xe0-\xef][\x80-\xbf]?|[\xf0-\xf4][\x80-\xbf]{0,2})$/;

/** `printed` is the kind of the text between records. The program can write anything, so nothing here is trusted. */
export interface RunRecord {
  kind: string;
  text: string;
  /** Each frame is a file's number and a line. */
  stack: string;
}

function recordIn(line: string): RunRecord {
  const afterKind = line.indexOf("\t");
  const afterStack = line.indexOf("\t", afterKind + 1);
  if (afterStack < 0) return { kind: "damaged", text: "", stack: "" };
  const text = line
    .slice(afterStack + 1)
    .replace(/\\(.)/g, (_escape, letter: string) => (letter === "n" ? "\n" : letter));
  return { kind: line.slice(0, afterKind), stack: line.slice(afterKind + 1, afterStack), text };
}

function decoded(bytes: string): string {
  return textOfBytes(Buffer.from(bytes, "latin1"));
}

/** How many of the last bytes could be the start of a mark, or of a character. */
function unfinishedIn(bytes: string): number {
  const start = bytes.lastIndexOf("\0");
  if (start >= 0 && MARK.startsWith(bytes.slice(start))) return bytes.length - start;
  return PART_OF_CHARACTER.exec(bytes.slice(-3))?.[0].length ?? 0;
}

export class RecordReader {
  /** Each letter here stands for a byte. */
  #unread = "";

  /** The records that are whole, once these bytes have come. */
  read(bytes: Buffer): RunRecord[] {
    const all = this.#unread + bytes.toString("latin1");
    const records: RunRecord[] = [];
    for (let done = 0; ; ) {
      const mark = all.indexOf(MARK, done);
      const printedEnd = mark >= 0 ? mark : all.length - unfinishedIn(all.slice(done));
      if (printedEnd > done) records.push({ kind: "printed", text: decoded(all.slice(done, printedEnd)), stack: "" });
      const lineEnd = mark >= 0 ? all.indexOf("\n", mark) : -1;
      if (lineEnd < 0) {
        this.#unread = all.slice(printedEnd);
        return records;
      }
      records.push(recordIn(decoded(all.slice(mark + MARK.length, lineEnd))));
      done = lineEnd + 1;
    }
  }
}
