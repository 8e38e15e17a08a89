// Takes a program's output apart into what it printed and the records of native/runtime/records.h.
import { StringDecoder } from "node:string_decoder";

const MARK = "\0\x01dg";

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

/** How much of a text's end could be the start of a mark. */
function partOfMarkIn(text: string): number {
  const start = text.lastIndexOf("\0");
  return start >= 0 && MARK.startsWith(text.slice(start)) ? text.length - start : 0;
}

export class RecordReader {
  readonly #decoder = new StringDecoder("utf8");
  #unread = "";

  /** The records that are whole, once these bytes have come. */
  read(bytes: Buffer): RunRecord[] {
    const all = this.#unread + this.#decoder.write(bytes);
    const records: RunRecord[] = [];
    for (let done = 0; ; ) {
      const mark = all.indexOf(MARK, done);
      const printedEnd = mark >= 0 ? mark : all.length - partOfMarkIn(all.slice(done));
      if (printedEnd > done) records.push({ kind: "printed", text: all.slice(done, printedEnd), stack: "" });
      const lineEnd = mark >= 0 ? all.indexOf("\n", mark) : -1;
      if (lineEnd < 0) {
        this.#unread = all.slice(printedEnd);
        return records;
      }
      records.push(recordIn(all.slice(mark + MARK.length, lineEnd)));
      done = lineEnd + 1;
    }
  }
}
