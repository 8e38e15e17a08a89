import { constants } from "node:os";
import { execa, type ResultPromise } from "execa";
import { type Isolation, launchFor } from "./isolation.js";
import { UNWATCHED } from "./protocol.js";

const LONGEST_LINE = 2 ** 25;
/** Reading pauses while this much is waiting to be dealt with, so that our memory does not follow the child's. */
const MOST_QUEUED = 2 ** 20;

/** The child said nothing within the time, wrote a line without end, or is gone. */
export type Silence =
  { silence: "late" | "flood" } | { silence: "gone"; killed: boolean; stderr: string; startError?: string };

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

/** One running sandbox process, as lines in and lines out. */
export class ChildProcess {
  readonly #process: ResultPromise;
  readonly #lines: string[] = [];
  readonly #exited: Promise<unknown>;
  #queued = 0;
  #partial = "";
  #stderr = "";
  #silence: Silence | undefined;
  #wake: (() => void) | undefined;

  constructor(isolation: Isolation, trusted: boolean) {
    const { file, args, env } = launchFor(isolation);
    this.#process = execa(file, trusted ? [...args, UNWATCHED] : args, {
      env,
      extendEnv: false,
      buffer: false,
      reject: false,
      killSignal: "SIGKILL",
    });
    this.#process.stdout?.setEncoding("utf8").on("data", (chunk: string) => this.#take(chunk));
    this.#process.stderr?.setEncoding("utf8").on("data", (chunk: string) => {
      if (this.#stderr.length < 8000) this.#stderr += chunk;
    });
    this.#process.stdin?.on("error", () => {});
    this.#exited = this.#process.then(({ signal, exitCode, code }) => {
      const killed = wasKilled(signal, exitCode, this.#stderr);
      this.#silence ??= { silence: "gone", killed, stderr: this.#stderr, startError: code };
      this.#wake?.();
    });
  }

  send(message: unknown): void {
    this.#process.stdin?.write(`${JSON.stringify(message)}\n`);
  }

  async next(patience: number): Promise<string | Silence> {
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
      clearInterval(timer);
    }
    return this.#lines.shift() ?? this.#silence ?? { silence: "late" };
  }

  async kill(): Promise<void> {
    this.#process.kill();
    this.#process.stdin?.destroy();
    this.#process.stdout?.resume();
    await this.#exited;
  }

  #take(chunk: string): void {
    if (this.#silence) return;
    const lines = chunk.split("\n");
    lines[0] = this.#partial + lines[0];
    this.#partial = lines.pop() ?? "";
    for (const line of lines) if (line !== "") this.#lines.push(line);
    if (this.#partial.length > LONGEST_LINE) this.#silence = { silence: "flood" };
    this.#queued += chunk.length;
    if (this.#queued > MOST_QUEUED && this.#lines.length > 0) this.#process.stdout?.pause();
    if (this.#lines.length > 0 || this.#silence) this.#wake?.();
  }
}
