// Talks to TypeScript's native checker.

import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { execa, type ResultPromise } from "execa";
import type { APIMethodInfo } from "typescript/proto";
import { truePath } from "../../../files/paths.js";

export function packageFolder(name: string, from: string = import.meta.url): string {
  // The checker minds letter case, so a folder must be spelt as the disk spells it, and not as the user typed it.
  return truePath(dirname(createRequire(from).resolve(`${name}/package.json`)));
}

/** Where TypeScript's native program and its library are. */
export function compilerFolder(): string {
  const native = `@typescript/typescript-${process.platform}-${process.arch}`;
  return join(packageFolder(native, join(packageFolder("typescript"), "package.json")), "lib");
}

interface Answer {
  id?: number;
  result?: unknown;
  error?: { message: string; isTooLong?: boolean };
}

/** Each error comes with its line of source, so thousands of errors on one long line can make gigabytes. */
const LONGEST_ANSWER = 2 ** 25;

export class AnswerTooLong extends Error {}

/**
 * TypeScript's API server, over JSON-RPC. The client that comes with it takes longer to load than a whole check, and
 * cannot stop one. The version of TypeScript is pinned, so the protocol does not move.
 */
export class TscServer {
  readonly #process: ResultPromise;
  readonly #waiting = new Map<number, (answer: Answer) => void>();
  #chunks: Buffer[] = [];
  /** How many more bytes the answer that has begun still needs. */
  #missing = 0;
  #lastId = 0;
  #gone: Answer | undefined;

  /** Near `memoryMB`, the server collects its garbage rather than grow. */
  constructor(memoryMB: number) {
    const program = join(compilerFolder(), process.platform === "win32" ? "tsc.exe" : "tsc");
    this.#process = execa(program, ["--api", "--async", "--cwd", "/", "--useCaseSensitiveFileNames=true"], {
      // One thread and few collections use the least CPU, which the students' programs need.
      env: { GOMAXPROCS: "1", GOGC: "300", GOMEMLIMIT: `${Math.round(memoryMB * 0.75)}MiB` },
      buffer: false,
      reject: false,
      stderr: "ignore",
      killSignal: "SIGKILL",
    });
    this.#process.stdin?.on("error", () => {});
    this.#process.stdout?.on("data", (chunk: Buffer) => this.#take(chunk));
    this.#process.then(({ shortMessage = "its process ended" }) => this.#fail({ message: shortMessage }));
  }

  get pid(): number {
    return this.#process.pid ?? 0;
  }

  async request<Method extends keyof APIMethodInfo>(
    method: Method,
    params: APIMethodInfo[Method]["params"],
  ): Promise<APIMethodInfo[Method]["result"]> {
    const id = ++this.#lastId;
    const body = JSON.stringify({ jsonrpc: "2.0", id, method, params });
    this.#process.stdin?.write(`Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
    const { result, error } = this.#gone ?? (await new Promise<Answer>((settle) => this.#waiting.set(id, settle)));
    this.#waiting.delete(id);
    if (error) throw new (error.isTooLong ? AnswerTooLong : Error)(error.message);
    return result as APIMethodInfo[Method]["result"];
  }

  kill(): void {
    this.#process.kill();
  }

  #fail(error: Answer["error"]): void {
    this.#gone ??= { error };
    for (const settle of this.#waiting.values()) settle(this.#gone);
  }

  #take(chunk: Buffer): void {
    if (this.#gone) return;
    this.#chunks.push(chunk);
    this.#missing -= chunk.length;
    while (this.#missing <= 0) {
      const unread = Buffer.concat(this.#chunks);
      const start = unread.indexOf("\r\n\r\n") + 4;
      if (start < 4) return;
      const end = start + Number(/Content-Length: (\d+)/.exec(unread.toString("latin1", 0, start))?.[1]);
      if (end > LONGEST_ANSWER) this.#fail({ message: "its answer is too long", isTooLong: true });
      this.#missing = end - unread.length;
      if (!(this.#missing <= 0)) return;
      const answer: Answer = JSON.parse(unread.toString("utf8", start, end));
      this.#chunks = [unread.subarray(end)];
      this.#waiting.get(answer.id ?? 0)?.(answer);
    }
  }
}
