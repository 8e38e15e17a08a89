// Talks to TypeScript's native checker.

import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Readable, Writable } from "node:stream";
import type { APIMethodInfo } from "typescript/proto";
import {
  createMessageConnection,
  type MessageConnection,
  StreamMessageReader,
  StreamMessageWriter,
} from "vscode-jsonrpc/node";
import { truePath } from "../../../files/paths.js";
import { WatchedProcess } from "../../../sandbox/process.js";

export function packageFolder(name: string, from: string = import.meta.url): string {
  // The checker minds letter case, so a folder must be spelt as the disk spells it, and not as the user typed it.
  return truePath(dirname(createRequire(from).resolve(`${name}/package.json`)));
}

/** Where TypeScript's native program and its library are. */
export function compilerFolder(): string {
  const native = `@typescript/typescript-${process.platform}-${process.arch}`;
  return join(packageFolder(native, join(packageFolder("typescript"), "package.json")), "lib");
}

/** Each error comes with its line of source, so thousands of errors on one long line can make gigabytes. */
const LONGEST_ANSWER = 2 ** 25;

export class AnswerTooLong extends Error {}

/**
 * TypeScript's API server, over JSON-RPC. The client that comes with it takes longer to load than a whole check, and
 * cannot stop one. The version of TypeScript is pinned, so the protocol does not move.
 */
export class TscServer {
  readonly process: WatchedProcess;
  readonly #connection: MessageConnection;
  /** It only ever rejects. */
  readonly #failure: Promise<never>;
  #bytesSinceAnswer = 0;

  /** Near `memoryMB`, the server collects its garbage rather than grow. */
  constructor(memoryMB: number) {
    this.process = new WatchedProcess({
      file: join(compilerFolder(), process.platform === "win32" ? "tsc.exe" : "tsc"),
      args: ["--api", "--async", "--cwd", "/", "--useCaseSensitiveFileNames=true"],
      // One thread and few collections use the least CPU, which the students' programs need.
      env: { ...process.env, GOMAXPROCS: "1", GOGC: "300", GOMEMLIMIT: `${Math.round(memoryMB * 0.75)}MiB` },
    });
    const { stdout, stdin } = this.process.child;
    const reader = Object.assign(new StreamMessageReader(stdout as Readable), { partialMessageTimeout: 0 });
    this.#connection = createMessageConnection(reader, new StreamMessageWriter(stdin as Writable));
    this.#connection.listen();
    this.#failure = new Promise((_resolve, reject) => {
      stdout?.on("data", (bytes: Buffer) => {
        this.#bytesSinceAnswer += bytes.length;
        if (this.#bytesSinceAnswer > LONGEST_ANSWER) reject(new AnswerTooLong());
      });
      this.process.ended.then(({ startError }) => reject(startError ?? new Error("its process ended")));
    });
    this.#failure.catch(() => this.#connection.dispose());
  }

  async request<Method extends keyof APIMethodInfo>(
    method: Method,
    params: APIMethodInfo[Method]["params"],
  ): Promise<APIMethodInfo[Method]["result"]> {
    const asking =
      params === null ? this.#connection.sendRequest(method) : this.#connection.sendRequest(method, params);
    const result = await Promise.race([this.#failure, asking]);
    this.#bytesSinceAnswer = 0;
    return result as APIMethodInfo[Method]["result"];
  }
}
