// Standard input and output, as files.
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

interface Span {
  offset?: number;
  length?: number;
}

export type StandardFiles = Record<string, unknown> & { promises: Record<string, unknown> };
type Encoding = BufferEncoding | { encoding?: BufferEncoding };

/** A stream can be asked for with no path, and a descriptor among its options. */
export function isStandard(file: unknown, options: unknown): boolean {
  return DESCRIPTORS.has((options as { fd?: unknown } | undefined)?.fd ?? file);
}

function refuse(): never {
  throw Object.assign(new Error("Standard input can only be read, and standard output only written."), {
    code: "EBADF",
  });
}

/** The calls of `fs` that work on standard input and output. */
export function standardFiles(keyboard: Keyboard, { stdout, stderr }: Process): StandardFiles {
  const input = (file: unknown): Keyboard => (DESCRIPTORS.get(file) === 0 ? keyboard : refuse());
  const write = (file: unknown, data: string | Uint8Array, offset?: unknown, length?: unknown): number => {
    const output = [undefined, stdout, stderr][DESCRIPTORS.get(file) ?? 0] ?? refuse();
    const start = typeof offset === "number" ? offset : 0;
    const piece =
      typeof data === "string" ? data : data.subarray(start, typeof length === "number" ? start + length : undefined);
    output.write(piece);
    return Buffer.byteLength(piece);
  };
  const readAll = (file: unknown, options?: Encoding): string | Buffer => {
    const chunks: Buffer[] = [];
    do chunks.push(input(file).readRestOfLine());
    while (chunks.at(-1)?.length);
    const encoding = typeof options === "string" ? options : options?.encoding;
    return encoding ? Buffer.concat(chunks).toString(encoding) : Buffer.concat(chunks);
  };
  return {
    promises: { readFile: async (file: unknown, options?: Encoding) => readAll(file, options) },
    readSync(file: unknown, buffer: Uint8Array, where?: number | Span | null, length?: number): number {
      const span: Span = typeof where === "object" && where !== null ? where : { offset: where ?? 0, length };
      const offset = span.offset ?? 0;
      return input(file).readInto(buffer, offset, span.length ?? buffer.length - offset);
    },
    readFileSync: readAll,
    readFile(file: unknown, ...rest: unknown[]): void {
      const done = rest.pop() as (error: null, data: string | Buffer) => void;
      process.nextTick(done, null, readAll(file, rest[0] as Encoding));
    },
    writeSync: write,
    writeFileSync: write,
    appendFileSync: write,
    createReadStream: (file: unknown, options?: { fd?: number }) => input(options?.fd ?? file).stream,
    openSync: (file: unknown) => DESCRIPTORS.get(file),
    existsSync: () => true,
    closeSync: () => {},
  };
}
