// The Machine on Linux: native/supervisor.cpp, inside bubblewrap where there is that.
import { chmodSync, mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import { GraderFault } from "../../../errors.js";
import type { Isolation } from "../../../sandbox/isolation.js";
import { otherUser } from "../../../sandbox/isolation.js";
import { NATIVE_MEMORY, OUTPUT } from "../../../sandbox/limits.js";
import { WatchedProcess } from "../../../sandbox/process.js";
import { bytesOfData, textOfBytes } from "../../../transcript/bytes.js";
import { FILES } from "../../../transcript/working-folder.js";
import { clipped } from "../../../words.js";
import { supervisorOf, type Toolchain } from "../compile/toolchain.js";
import { programsWorld } from "../confinement.js";
import type { CaseLimit, Exit, Job, Machine } from "./machine.js";
import { fields, list } from "./script-text.js";

/** A program that uses no CPU for this many times its limit is waiting for something that will never come. */
const IDLE_FACTOR = 3;

interface Waiting {
  job: Job;
  files: Map<string, string>;
  resolve(exit: Exit): void;
  reject(fault: GraderFault): void;
}

function exitOf(text: string, files: Exit["files"]): Exit {
  const [kind, number] = text.split(" ");
  if (kind === "exit") return { code: Number(number), files };
  if (kind !== "signal") return { limit: kind as CaseLimit, files };
  const [name = text] = Object.entries(constants.signals).find(([, own]) => own === Number(number)) ?? [];
  return { signal: name, files };
}

/** As process 1, the supervisor cannot be signalled from inside. The working folder is in memory. */
function inBubblewrap(toolchain: Toolchain): string[] {
  const own = ["--ro-bind", supervisorOf(toolchain), "/supervisor", "--tmpfs", "/work", "--remount-ro", "/"];
  return [...programsWorld(toolchain.compiler), ...own, "--chdir", "/work", "--as-pid-1", "/supervisor"];
}

export class SupervisedMachine implements Machine {
  readonly #process: WatchedProcess;
  readonly #folder: string | undefined;
  readonly #waiting: Waiting[] = [];
  #fault: GraderFault | undefined;
  #unread: Buffer = Buffer.alloc(0);
  #fileName = "";

  constructor(program: Buffer, toolchain: Toolchain, isolation: Isolation) {
    const env = { PATH: process.env.PATH };
    if (isolation === "os") this.#process = new WatchedProcess({ file: "bwrap", args: inBubblewrap(toolchain), env });
    else {
      this.#folder = mkdtempSync(join(tmpdir(), "dicegrade-run-"));
      if (otherUser(isolation)) chmodSync(this.#folder, 0o711);
      this.#process = new WatchedProcess({ file: supervisorOf(toolchain), args: [], env, cwd: this.#folder });
    }
    this.#process.child.stdout?.on("data", (bytes: Buffer) => this.#receive(bytes));
    this.#process.ended.then(({ startError, stderr }) => {
      const cause = clipped(startError?.message ?? stderr.trim(), 300) || "It was killed from outside.";
      this.#fault = new GraderFault(`The sandbox failed. ${cause}`);
      for (const { reject } of this.#waiting.splice(0)) reject(this.#fault);
    });
    const room = [
      NATIVE_MEMORY.bytes,
      NATIVE_MEMORY.stackBytes,
      FILES.bytes,
      FILES.bytes,
      FILES.most,
      OUTPUT.stderrBytes,
    ];
    this.type(fields(program, Number(isolation === "os"), otherUser(isolation) ?? 0, ...room));
  }

  run(job: Job): Promise<Exit> {
    if (this.#fault) return Promise.reject(this.#fault);
    const { script, isLive, args, files, cpuSeconds, outputBytes } = job;
    const milliseconds = Math.ceil(cpuSeconds * 1000);
    const start = fields(milliseconds, milliseconds * IDLE_FACTOR, outputBytes, isLive ? "" : script);
    const parts = [start, list(args), list(Object.entries(files).flatMap(([name, data]) => [name, bytesOfData(data)]))];
    this.type(Buffer.concat(isLive ? [...parts, script] : parts));
    return new Promise((resolve, reject) => this.#waiting.push({ job, files: new Map(), resolve, reject }));
  }

  type(bytes: Buffer | undefined): void {
    if (bytes) this.#process.child.stdin?.write(bytes);
    else this.#process.child.stdin?.end();
  }

  async close(): Promise<void> {
    this.#waiting.length = 0;
    await this.#process.kill();
    if (this.#folder) await rm(this.#folder, { recursive: true, force: true }).catch(() => {});
  }

  /** Each answer is its kind, its length, a line break and its bytes. */
  #receive(bytes: Buffer): void {
    this.#unread = this.#unread.length > 0 ? Buffer.concat([this.#unread, bytes]) : bytes;
    for (let start = this.#unread.indexOf("\n") + 1; start > 0; start = this.#unread.indexOf("\n") + 1) {
      const [kind = "", size] = this.#unread.toString("latin1", 0, start - 1).split(" ");
      const end = start + Number(size);
      if (end > this.#unread.length) return;
      this.#take(kind, this.#unread.subarray(start, end));
      this.#unread = this.#unread.subarray(end);
    }
  }

  #take(kind: string, bytes: Buffer): void {
    const [current] = this.#waiting;
    if (kind === "output") current?.job.onOutput(bytes);
    else if (kind === "errors") current?.job.onErrors(bytes);
    else if (kind === "name") this.#fileName = bytes.toString();
    else if (kind === "text") current?.files.set(this.#fileName, textOfBytes(bytes));
    else this.#waiting.shift()?.resolve(exitOf(bytes.toString(), current?.files ?? new Map()));
  }
}
