// One Node sandbox, as lines in and lines out.
import { constants } from "node:os";
import { setImmediate } from "node:timers/promises";
import type { Isolation } from "../isolation.js";
import { type Budget, budgetOfCase, type LimitPassed, OUTPUT } from "../limits.js";
import { pace } from "../pacer.js";
import { backstop, WatchedProcess } from "../process.js";
import { nodeCommand } from "./command.js";
import type { Watcher } from "./protocol.js";

/** Reading pauses while this much is waiting to be dealt with, so that our memory does not follow the child's. */
const MOST_QUEUED = 2 ** 20;
/** What a shell exits with when it cannot find a program. */
const NOT_FOUND = 127;

/** Why no line came. */
export type Silence =
  | { kind: "late" | "flood" }
  | { kind: "over-limit"; reason: LimitPassed }
  | { kind: "gone"; killed: boolean; stderr: string; isMissing: boolean };

export type Heard = { kind: "line"; line: string } | Silence;

const CRASH_SIGNALS = ["SIGABRT", "SIGBUS", "SIGFPE", "SIGILL", "SIGSEGV", "SIGTRAP"] as const;
/** A bad access, a stack overflow, a failed check and a breakpoint. */
const WINDOWS_CRASHES = [0xc0000005, 0xc00000fd, 0xc0000409, 0x80000003];

/** Bubblewrap reports its child's signal as an exit code, and Windows has no signals: a kill there is a code and no word. */
function wasKilled(signal: string | undefined, exitCode: number = 0, stderr: string = ""): boolean {
  if (signal) return !CRASH_SIGNALS.some((name) => name === signal);
  const crashCodes = [...CRASH_SIGNALS.map((name) => 128 + constants.signals[name]), ...WINDOWS_CRASHES];
  return exitCode !== 0 && !crashCodes.includes(exitCode >>> 0) && stderr.trim() === "";
}

export class NodeProcess {
  readonly #process: WatchedProcess;
  readonly #lines: string[] = [];
  #queued = 0;
  #partial = "";
  #silence: Silence | undefined;
  /** Set while a line is being waited for. */
  #wake: (() => void) | undefined;
  #budget: Budget | undefined;
  #stopWatching: (() => void) | undefined;

  constructor(
    isolation: Isolation,
    private readonly watcher: Watcher,
  ) {
    this.#process = new WatchedProcess(nodeCommand(isolation, watcher));
    this.#process.child.stdout?.setEncoding("utf8").on("data", (chunk: string) => this.#take(chunk));
    this.#process.ended.then(({ signal, exitCode, startError, stderr }) => {
      this.#stopWatching?.();
      const isMissing = startError?.code === "ENOENT" || exitCode === NOT_FOUND;
      this.#silence ??= { kind: "gone", killed: wasKilled(signal, exitCode, stderr), stderr, isMissing };
      this.#wake?.();
    });
  }

  /** Whether nothing more will come from it. */
  get isSilent(): boolean {
    return this.#silence !== undefined;
  }

  send(message: unknown): void {
    this.#process.child.stdin?.write(`${JSON.stringify(message)}\n`);
  }

  /** From now, the process may use this much CPU, and the usual memory. */
  allow(cpuSeconds: number): void {
    if (this.#silence) return;
    const budget = budgetOfCase(cpuSeconds);
    this.#budget = budget;
    this.#stopWatching?.();
    if (this.watcher === "grader") this.#stopWatching = this.#process.watch(budget, (own) => this.#stop(budget, own));
  }

  /** `patience` is in seconds. */
  async next(patience: number): Promise<Heard> {
    if (this.#lines.length === 0 && !this.#silence) {
      this.#queued = 0;
      this.#process.child.stdout?.resume();
      // A process that watches itself has shown, by its last line, that it was not stuck until then.
      const budget = this.watcher === "itself" ? this.#budget : undefined;
      const stopPacing = budget && pace(budget.cpuSeconds, () => this.#stop(budget, "timeout"));
      const stopBackstop = backstop(patience, () => this.#wake?.());
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
      this.#wake = undefined;
      stopBackstop();
      stopPacing?.();
    }
    const line = this.#lines.shift();
    return line === undefined ? (this.#silence ?? { kind: "late" }) : { kind: "line", line };
  }

  kill(): Promise<void> {
    return this.#process.kill();
  }

  async #stop(budget: Budget, reason: LimitPassed): Promise<void> {
    // The process may have moved on to later cases while we were busy. What it has written by now will show that.
    await setImmediate();
    if (!this.#wake || this.#budget !== budget || this.#lines.length > 0) return;
    this.#silence ??= { kind: "over-limit", reason };
    this.#wake();
  }

  #take(chunk: string): void {
    if (this.#silence) return;
    const lines = chunk.split("\n");
    lines[0] = this.#partial + lines[0];
    this.#partial = lines.pop() ?? "";
    for (const line of lines) if (line !== "") this.#lines.push(line);
    if (this.#partial.length > OUTPUT.longestReplyBytes) this.#silence = { kind: "flood" };
    this.#queued += chunk.length;
    if (this.#queued > MOST_QUEUED && this.#lines.length > 0) this.#process.child.stdout?.pause();
    if (this.#lines.length > 0 || this.#silence) this.#wake?.();
  }
}
