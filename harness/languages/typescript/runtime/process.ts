// The stand-in for `process`.
import { EventEmitter } from "node:events";
import { StringDecoder } from "node:string_decoder";
import type { Clock } from "./clock.js";
import type { Keyboard } from "./keyboard.js";
import type { Recorder } from "./recorder.js";

/** Stands in for `process.stdout` and `process.stderr`. */
export class Output extends EventEmitter {
  readonly columns = 80;
  readonly rows = 24;
  readonly writable = true;
  readonly fd: number;
  readonly #record: (text: string) => void;
  #decoder: StringDecoder | undefined;

  constructor(recorder: Recorder, stream: "stdout" | "stderr") {
    super();
    this.fd = stream === "stdout" ? 1 : 2;
    this.#record = (text) => recorder.write(stream, text);
  }

  write(chunk: unknown, encoding?: unknown, callback?: unknown): boolean {
    const data =
      typeof chunk === "string" && typeof encoding === "string" ? Buffer.from(chunk, encoding as "utf8") : chunk;
    if (typeof data === "string") {
      this.#record(this.#decoder ? this.#decoder.end() + data : data);
    } else if (ArrayBuffer.isView(data)) {
      this.#decoder ??= new StringDecoder();
      this.#record(this.#decoder.write(Buffer.from(data.buffer, data.byteOffset, Math.min(data.byteLength, 2 ** 24))));
    } else {
      throw new TypeError(`write() takes a string, and was given a ${typeof chunk}. Wrap the value in String(…).`);
    }
    const done = callback ?? encoding;
    if (typeof done === "function") process.nextTick(done);
    return true;
  }

  /** Also writes out the start of a character that was never finished. */
  end(chunk?: unknown): this {
    if (typeof chunk === "string") this.write(chunk);
    if (this.#decoder) this.#record(this.#decoder.end());
    return this;
  }

  clearLine(): boolean {
    return true;
  }

  cursorTo(): boolean {
    return true;
  }
}

/** Stands in for `process`. It shows nothing of the machine. */
export class Process extends EventEmitter {
  readonly env = {};
  readonly platform = "linux";
  readonly pid = 1;
  readonly version = process.version;
  readonly versions = { node: process.versions.node };
  readonly argv: string[];
  readonly stdout: Output;
  readonly stderr: Output;
  declare readonly stdin: NodeJS.ReadableStream;
  exitCode: unknown;
  readonly exit: (code?: unknown) => never;
  readonly hrtime: (since?: [number, number]) => [number, number];
  readonly uptime: () => number;
  readonly cwd = (): string => "/";
  readonly nextTick = (callback: () => void, ...args: unknown[]): void => process.nextTick(callback, ...args);

  constructor(entry: string, args: readonly string[], recorder: Recorder, keyboard: Keyboard, clock: Clock) {
    super();
    this.argv = ["node", `/${entry}`, ...args];
    this.stdout = new Output(recorder, "stdout");
    this.stderr = new Output(recorder, "stderr");
    Object.defineProperty(this, "stdin", { enumerable: true, get: () => keyboard.stream });
    let exiting = false;
    this.exit = (code = this.exitCode) => {
      if (!exiting) {
        exiting = true;
        this.emit("exit", Number(code ?? 0));
      }
      this.stdout.end();
      return recorder.stop({ reason: "exited", code: Number(code ?? 0) | 0 });
    };
    this.uptime = () => clock.read() / 1000;
    const hrtime = ([seconds, nanoseconds]: [number, number] = [0, 0]): [number, number] => {
      const passed = clock.read() * 1e6 - seconds * 1e9 - nanoseconds;
      return [Math.floor(passed / 1e9), passed % 1e9];
    };
    this.hrtime = Object.assign(hrtime, { bigint: () => BigInt(Math.round(clock.read() * 1e6)) });
  }
}
