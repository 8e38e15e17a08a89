// The stand-in for `fs`, which has only standard input and output.
import type { Keyboard } from "./keyboard.js";
import type { Process } from "./process.js";

const DESCRIPTORS = new Map<unknown, number>([
  [0, 0],
  [1, 1],
  [2, 2],
  ["/dev/stdin", 0],
  ["/dev/tty", 0],
  ["/dev/stdout", 1],
  ["/dev/stderr", 2],
]);
const REFUSED =
  "appendFile copyFileSync createWriteStream mkdirSync readFile readdirSync realpathSync rmSync statSync unlinkSync writeFile";

interface Span {
  offset?: number;
  length?: number;
}

function refuse(): never {
  const message = "Files cannot be used here: `fs` may only read standard input and write standard output.";
  throw Object.assign(new Error(message), { code: "EACCES" });
}

/** Stands in for `fs`, with standard input and output as its only files. */
export function standardFiles(keyboard: Keyboard, { stdout, stderr }: Process): object {
  const input = (file: unknown): Keyboard => (DESCRIPTORS.get(file) === 0 ? keyboard : refuse());
  const write = (file: unknown, data: string | Uint8Array, offset?: unknown, length?: unknown): number => {
    const output = [undefined, stdout, stderr][DESCRIPTORS.get(file) ?? 0] ?? refuse();
    const start = typeof offset === "number" ? offset : 0;
    const piece =
      typeof data === "string" ? data : data.subarray(start, typeof length === "number" ? start + length : undefined);
    output.write(piece);
    return Buffer.byteLength(piece);
  };
  return {
    ...Object.fromEntries(REFUSED.split(" ").map((name) => [name, refuse])),
    promises: { readFile: refuse, writeFile: refuse, appendFile: refuse, readdir: refuse },
    readSync(file: unknown, buffer: Uint8Array, where?: number | Span | null, length?: number): number {
      const span: Span = typeof where === "object" && where !== null ? where : { offset: where ?? 0, length };
      const offset = span.offset ?? 0;
      const bytes = input(file).readBytes(span.length ?? buffer.length - offset);
      buffer.set(bytes, offset);
      return bytes.length;
    },
    readFileSync(file: unknown, options?: BufferEncoding | { encoding?: BufferEncoding }): string | Buffer {
      const chunks: Buffer[] = [];
      do chunks.push(input(file).readBytes(Number.POSITIVE_INFINITY));
      while (chunks.at(-1)?.length);
      const encoding = typeof options === "string" ? options : options?.encoding;
      return encoding ? Buffer.concat(chunks).toString(encoding) : Buffer.concat(chunks);
    },
    writeSync: write,
    writeFileSync: write,
    appendFileSync: write,
    createReadStream: (file: unknown, options?: { fd?: number }) => input(options?.fd ?? file).stream,
    openSync: (file: unknown) => DESCRIPTORS.get(file) ?? refuse(),
    existsSync: (file: unknown) => DESCRIPTORS.has(file),
    closeSync: () => {},
  };
}
