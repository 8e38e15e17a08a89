// One running sandbox process, as lines in and lines out, held to its limits where the grader can watch it.
import { constants } from "node:os";
import { setImmediate } from "node:timers/promises";
import { execa, type ResultPromise } from "execa";
import { type Isolation, launchFor } from "./isolation.js";
import { limitPassed, OUTPUT, TIME, type Usage } from "./limits.js";
import { guardUntil } from "./orphan-guard.js";
import type { Watcher } from "./protocol.js";
import { innermost, usageOf } from "./usage.js";

/** Reading pauses while this much is waiting to be dealt with, so that our memory does not follow the child's. */
const MOST_QUEUED = 2 ** 20;
/** What a shell exits with when it cannot find a program. */
const NOT_FOUND = 127;

/** Why no line came. */
export type Silence =
  | { kind: "late" | "flood" }
  | { kind: "over-limit"; reason: "timeout" | "memory" }
  | { kind: "gone"; killed: boolean; stderr: string; isMissing: boolean };

export type Heard = { kind: "line"; line: string } | Silence;

interface Allowance {
  cpuSeconds: number;
  /** The first sample. Most cases are over before one is taken. */
  start?: Usage;
}

const CRASH_SIGNALS = ["SIGABRT", "SIGBUS", "SIGFPE", "SIGILL", "SIGSEGV", "SIGTRAP"] as const;
/** A bad access, a stack overflow, a failed check and a breakpoint. */
const WINDOWS_CRASHES = [0xc0000005, 0xc00000fd, 0xc0000409, 0x80000003];

/** Bubblewrap reports its child's signal as an exit code, and Windows has no signals: a kill there is a code and no word. */
function wasKilled(signal: string | undefined, exitCode: number = 0, stderr: string = ""): boolean {
  if (signal) return !CRASH_SIGNALS.some((name) => name === signal);
  const crashCodes = [...CRASH_SIGNALS.map((name) => 128 + constants.signals[name]), ...WINDOWS_CRASHES];
  return exitCode !== 0 && !crashCodes.includes(exitCode >>> 0) && stderr.trim() === "";
}

/** Why a process failed. Node prints the place and the line of its own code first, and the cause after them. */
export function causeIn(stderr: string): string {
  const lines = stderr.split(/\r?\n/).map((line) => line.trim());
  return lines.find((line) => /^\w*Error\b.*:/.test(line)) ?? lines.find(Boolean) ?? "";
}

export class ChildProcess {
  readonly #process: ResultPromise;
  readonly #lines: string[] = [];
  readonly #exited: Promise<unknown>;
  #queued = 0;
  #partial = "";
  #stderr = "";
  #silence: Silence | undefined;
  /** Set while a line is being waited for. */
  #wake: (() => void) | undefined;
  #allowance: Allowance | undefined;
  #sampler: NodeJS.Timeout | undefined;
  #programsPid: number | undefined;

  constructor(
    isolation: Isolation,
    private readonly watcher: Watcher,
  ) {
    const { file, args, env } = launchFor(isolation, watcher);
    this.#process = execa(file, args, { env, extendEnv: false, buffer: false, reject: false, killSignal: "SIGKILL" });
    this.#process.stdout?.setEncoding("utf8").on("data", (chunk: string) => this.#take(chunk));
    this.#process.stderr?.setEncoding("utf8").on("data", (chunk: string) => {
      if (this.#stderr.length < 8000) this.#stderr += chunk;
    });
    this.#process.stdin?.on("error", () => {});
    this.#exited = this.#process.then(({ signal, exitCode, code }) => {
      clearInterval(this.#sampler);
      const killed = wasKilled(signal, exitCode, this.#stderr);
      const isMissing = code === "ENOENT" || exitCode === NOT_FOUND;
      this.#silence ??= { kind: "gone", killed, stderr: this.#stderr, isMissing };
      this.#wake?.();
    });
    const { pid } = this.#process;
    if (pid !== undefined && watcher === "grader" && isolation === "node") guardUntil(pid, this.#exited);
  }

  /** Whether nothing more will come from it. */
  get isSilent(): boolean {
    return this.#silence !== undefined;
  }

  send(message: unknown): void {
    this.#process.stdin?.write(`${JSON.stringify(message)}\n`);
  }

  /** From now, the process may use this much CPU, and the usual memory. */
  allow(cpuSeconds: number): void {
    if (this.watcher !== "grader" || this.#silence) return;
    this.#allowance = { cpuSeconds };
    this.#sampler ??= setInterval(() => this.#sample(), TIME.sampleMilliseconds).unref();
  }

  /** `patience` is in seconds. */
  async next(patience: number): Promise<Heard> {
    if (this.#lines.length === 0 && !this.#silence) {
      this.#queued = 0;
      this.#process.stdout?.resume();
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
        // Counting seconds, rather than setting one timer, leaves out the time that a laptop spends asleep.
        let seconds = 0;
        timer = setInterval(() => ++seconds >= patience && resolve(), 1000);
      });
      this.#wake = undefined;
      clearInterval(timer);
    }
    const line = this.#lines.shift();
    return line === undefined ? (this.#silence ?? { kind: "late" }) : { kind: "line", line };
  }

  async kill(): Promise<void> {
    this.#process.kill();
    this.#process.stdin?.destroy();
    this.#process.stdout?.resume();
    await this.#exited;
  }

  async #sample(): Promise<void> {
    const allowance = this.#allowance;
    if (!allowance || !this.#wake) return;
    this.#programsPid ??= innermost(this.#process.pid ?? 0);
    const now = usageOf(this.#programsPid);
    if (!now) return;
    allowance.start ??= now;
    const reason = limitPassed(allowance.start, now, allowance.cpuSeconds);
    if (!reason) return;
    // The process may have moved on to later cases while we were busy. What it has written by now will show that.
    await setImmediate();
    if (this.#allowance !== allowance || this.#lines.length > 0) return;
    this.#silence ??= { kind: "over-limit", reason };
    this.#wake?.();
  }

  #take(chunk: string): void {
    if (this.#silence) return;
    const lines = chunk.split("\n");
    lines[0] = this.#partial + lines[0];
    this.#partial = lines.pop() ?? "";
    for (const line of lines) if (line !== "") this.#lines.push(line);
    if (this.#partial.length > OUTPUT.longestReplyBytes) this.#silence = { kind: "flood" };
    this.#queued += chunk.length;
    if (this.#queued > MOST_QUEUED && this.#lines.length > 0) this.#process.stdout?.pause();
    if (this.#lines.length > 0 || this.#silence) this.#wake?.();
  }
}
