// The one place that starts another process, and holds it to a budget of CPU and memory.
import { execa, type ResultPromise } from "execa";
import { type Budget, type LimitPassed, limitPassed, TIME, type Usage } from "./limits.js";
import { guardUntil } from "./orphan-guard.js";
import { pace } from "./pacer.js";
import { canWatchFromOutside, usageOf } from "./usage.js";

const KEPT_CHARACTERS = 8000;

export interface Command {
  file: string;
  args: readonly string[];
  /** All of its environment. */
  env: NodeJS.ProcessEnv;
  cwd?: string;
  /** The user and the group that it runs as. */
  user?: number;
  /** What it is told that its name is. */
  argv0?: string;
  /** Whether it is a Node process that messages can be sent to. */
  takesMessages?: boolean;
  /** Whether it could run for ever if the grader were killed. */
  needsGuard?: boolean;
}

export interface ProcessEnd {
  exitCode?: number;
  signal?: string;
  /** Set when it could not be started. */
  startError?: NodeJS.ErrnoException;
  /** The start of what it wrote to stderr. */
  stderr: string;
}

/** Why a process failed. Node prints the place and the line of its own code first, and the cause after them. */
export function causeIn(stderr: string): string {
  const lines = stderr.split(/\r?\n/).map((line) => line.trim());
  return lines.find((line) => /^\w*Error\b.*:/.test(line)) ?? lines.find(Boolean) ?? "";
}

export class WatchedProcess {
  /** For its streams and its messages. */
  readonly child: ResultPromise;
  readonly ended: Promise<ProcessEnd>;

  constructor({ file, args, env, cwd, user, argv0, takesMessages = false, needsGuard }: Command) {
    const surroundings = { env, extendEnv: false, cwd, uid: user, gid: user, argv0, ipc: takesMessages };
    // A grading process shares our console. Under Wine, Node aborts when it is asked for its title and has none.
    const windowsHide = !takesMessages;
    this.child = execa(file, args, {
      ...surroundings,
      windowsHide,
      buffer: false,
      reject: false,
      killSignal: "SIGKILL",
    });
    let stderr = "";
    this.child.stderr?.on("data", (bytes: Buffer) => {
      if (stderr.length < KEPT_CHARACTERS) stderr += bytes;
    });
    this.child.stdin?.on("error", () => {});
    const { pid } = this.child;
    this.ended = this.child.then(({ exitCode, signal, cause }) => {
      return { exitCode, signal, stderr, startError: pid === undefined ? (cause as Error) : undefined };
    });
    if (pid !== undefined && needsGuard) guardUntil(pid, this.ended);
  }

  /** Calls `onPassed` while the process, with its own children, is over a budget that starts now. Gives a way to stop. */
  watch(budget: Budget, onPassed: (limit: LimitPassed) => void): () => void {
    if (!canWatchFromOutside()) return pace(budget.cpuSeconds, () => onPassed("timeout"));
    // Most work is over before the first sample is taken.
    let start: Usage | undefined;
    const sample = (): void => {
      const now = usageOf(this.child.pid ?? 0);
      start ??= now;
      const limit = start && now && limitPassed(start, now, budget);
      if (limit) onPassed(limit);
    };
    const timer = setInterval(sample, TIME.sampleMilliseconds).unref();
    return () => clearInterval(timer);
  }

  /** It does not wait for any child of the process that still holds its streams. */
  async kill(): Promise<void> {
    this.child.kill();
    for (const stream of [this.child.stdin, this.child.stdout, this.child.stderr]) stream?.destroy();
    await this.ended;
  }
}

/**
 * Calls `onLate` after some seconds, and gives a way to stop. That never decides a mark: it shows that the machine is at
 * fault. Counting seconds, rather than setting one timer, leaves out the time that a laptop spends asleep.
 */
export function backstop(seconds: number, onLate: () => void): () => void {
  let passed = 0;
  const timer = setInterval(() => ++passed >= seconds && onLate(), 1000);
  return () => clearInterval(timer);
}
