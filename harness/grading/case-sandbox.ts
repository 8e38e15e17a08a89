// Runs one submission's cases, and keeps the hidden ones from ever reaching anything that is shown.
import type { Runner } from "../languages/language.js";
import type { Launcher } from "../sandbox/launcher.js";
import type { RunOptions } from "../sandbox/run-options.js";
import { Sandbox } from "../sandbox/sandbox.js";
import type { Run, Script } from "../transcript/events.js";

/** Fewer cases than this are over before a second process could start. */
const FEWEST_SHARED = 10;

/** A process, and a second one where a core is idle. */
type Processes = [Sandbox, Sandbox?];

export class CaseSandbox {
  #open: Processes;
  /** A program can keep what it was given, and print it in a later case. So these never run a case that is shown. */
  #secret: Processes | undefined;

  constructor(
    private readonly launcher: Launcher,
    private readonly hasIdleCore: boolean = false,
  ) {
    this.#open = this.#newProcesses();
  }

  /** One run for each script, in order. */
  async *runs(runner: Runner, scripts: Script[], secret: boolean, options: RunOptions): AsyncGenerator<Run> {
    if (scripts.length > 0) yield* runner.runs(this.#processesFor(secret)[0], scripts, options);
  }

  /** The same for slow cases. With an idle core, a second process runs the later half. */
  async *sharedRuns(runner: Runner, scripts: Script[], secret: boolean, options: RunOptions): AsyncGenerator<Run> {
    if (!this.hasIdleCore || scripts.length < FEWEST_SHARED) return yield* this.runs(runner, scripts, secret, options);
    const [own, second = own] = this.#processesFor(secret);
    const half = Math.ceil(scripts.length / 2);
    const later = runner.runs(second, scripts.slice(half), options);
    // Asking for its first run sets the process going on them all.
    const starting = later.next();
    starting.catch(() => {});
    try {
      yield* runner.runs(own, scripts.slice(0, half), options);
      const first = await starting;
      if (!first.done) yield first.value;
      yield* later;
    } finally {
      await later.return(undefined);
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.#open, ...(this.#secret ?? [])].map((sandbox) => sandbox?.close()));
  }

  /** None starts until it is used. */
  #newProcesses(): Processes {
    return [new Sandbox(this.launcher), this.hasIdleCore ? new Sandbox(this.launcher) : undefined];
  }

  /** The first hidden case takes over the processes that ran the visible ones, so a right program needs no others. */
  #processesFor(secret: boolean): Processes {
    if (secret && !this.#secret) [this.#secret, this.#open] = [this.#open, this.#newProcesses()];
    return (secret && this.#secret) || this.#open;
  }
}
