// The Machine on Linux: native/supervisor.cpp, inside bubblewrap where there is that.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { chmodSync, mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import { GraderFault } from "../../../errors.js";
import type { Isolation } from "../../../sandbox/isolation.js";
import { OUTPUT } from "../../../sandbox/limits.js";
import { FILES } from "../../../transcript/working-folder.js";
import { clipped } from "../../../words.js";
import { supervisorOf, type Toolchain } from "../compile/toolchain.js";
import { otherUser, programsWorld } from "../confinement.js";
import { type Exit, type Job, type LimitPassed, type Machine, ROOM } from "./machine.js";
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
  if (kind !== "signal") return { limit: kind as LimitPassed, files };
  const [name = text] = Object.entries(constants.signals).find(([, own]) => own === Number(number)) ?? [];
  return { signal: name, files };
}

/** As process 1, the supervisor cannot be signalled from inside. The working folder is in memory. */
function inBubblewrap(toolchain: Toolchain): string[] {
  const own = ["--ro-bind", supervisorOf(toolchain), "/supervisor", "--tmpfs", "/work", "--remount-ro", "/"];
  return [...programsWorld(toolchain.compiler), ...own, "--chdir", "/work", "--as-pid-1", "/supervisor"];
}

export class SupervisedMachine implements Machine {
  readonly #process: ChildProcessWithoutNullStreams;
  readonly #folder: string | undefined;
  readonly #gone: Promise<unknown>;
  readonly #waiting: Waiting[] = [];
  #fault: GraderFault | undefined;
  #unread: Buffer = Buffer.alloc(0);
  #fileName = "";

  constructor(program: Buffer, toolchain: Toolchain, isolation: Isolation) {
    const env = { PATH: process.env.PATH };
    if (isolation === "os") this.#process = spawn("bwrap", inBubblewrap(toolchain), { env });
    else {
      this.#folder = mkdtempSync(join(tmpdir(), "dicegrade-run-"));
      if (otherUser(isolation)) chmodSync(this.#folder, 0o711);
      this.#process = spawn(supervisorOf(toolchain), { env, cwd: this.#folder });
    }
    const { stdin, stdout, stderr } = this.#process;
    let complaint = "";
    stdin.on("error", () => {});
    stdout.on("data", (bytes: Buffer) => this.#receive(bytes));
    stderr.on("data", (bytes: Buffer) => {
      complaint += bytes;
    });
    this.#process.on("error", (error) => {
      complaint += error.message;
    });
    this.#gone = new Promise((resolve) => this.#process.on("close", resolve)).then(() => {
      this.#fault = new GraderFault(
        `The sandbox failed. ${clipped(complaint.trim(), 300) || "It was killed from outside."}`,
      );
      for (const { reject } of this.#waiting.splice(0)) reject(this.#fault);
    });
    const room = [ROOM.memoryBytes, ROOM.stackBytes, FILES.bytes, FILES.bytes, FILES.most, OUTPUT.stderrBytes];
    stdin.write(fields(program, Number(isolation === "os"), otherUser(isolation) ?? 0, ...room));
  }

  run(job: Job): Promise<Exit> {
    if (this.#fault) return Promise.reject(this.#fault);
    const { script, isLive, args, files, cpuSeconds, outputBytes } = job;
    const milliseconds = Math.ceil(cpuSeconds * 1000);
    const start = fields(milliseconds, milliseconds * IDLE_FACTOR, outputBytes, isLive ? "" : script);
    const parts = [start, list(args), list(Object.entries(files).flat())];
    this.#process.stdin.write(Buffer.concat(isLive ? [...parts, script] : parts));
    return new Promise((resolve, reject) => this.#waiting.push({ job, files: new Map(), resolve, reject }));
  }

  type(bytes: Buffer | undefined): void {
    if (bytes) this.#process.stdin.write(bytes);
    else this.#process.stdin.end();
  }

  async close(): Promise<void> {
    this.#waiting.length = 0;
    this.#process.kill("SIGKILL");
    this.#process.stdin.destroy();
    await this.#gone;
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
    else if (kind === "text") current?.files.set(this.#fileName, bytes.toString());
    else this.#waiting.shift()?.resolve(exitOf(bytes.toString(), current?.files ?? new Map()));
  }
}
