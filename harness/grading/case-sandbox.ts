// Runs one submission's cases, and keeps the hidden ones from ever reaching anything that is shown.
import type { Runner } from "../languages/language.js";
import type { Launcher } from "../sandbox/launcher.js";
import { type RunOptions, Sandbox } from "../sandbox/sandbox.js";
import type { Run, Script } from "../transcript/events.js";

/** Fewer cases than this are over before a second process could start. */
const FEWEST_SHARED = 10;

export class CaseSandbox {
  readonly #sandbox: Sandbox;
  readonly #second: Sandbox | undefined;
  /** A program can keep what it was given, and print it in a later case of the same process. */
  #knowsSecrets = false;

  constructor(launcher: Launcher, hasSpareCore: boolean = false) {
    this.#sandbox = new Sandbox(launcher);
    this.#second = hasSpareCore ? new Sandbox(launcher) : undefined;
  }

  /** One run for each script, in order. */
  async *runs(runner: Runner, scripts: Script[], secret: boolean, options: RunOptions): AsyncGenerator<Run> {
    if (scripts.length === 0) return;
    await this.#turnTo(secret);
    yield* runner.runs(this.#sandbox, scripts, options);
  }

  /** The same for slow cases. With a core to spare, a second process runs the later half, which saves a third of the time. */
  async *sharedRuns(runner: Runner, scripts: Script[], secret: boolean, options: RunOptions): AsyncGenerator<Run> {
    if (!this.#second || scripts.length < FEWEST_SHARED) return yield* this.runs(runner, scripts, secret, options);
    await this.#turnTo(secret);
    const half = Math.ceil(scripts.length / 2);
    const later = runner.runs(this.#second, scripts.slice(half), options);
    // Asking for its first run sets the process going on them all.
    const starting = later.next();
    starting.catch(() => {});
    try {
      yield* runner.runs(this.#sandbox, scripts.slice(0, half), options);
      const first = await starting;
      if (!first.done) yield first.value;
      yield* later;
    } finally {
      await later.return(undefined);
    }
  }

  async close(): Promise<void> {
    await Promise.all([this.#sandbox.close(), this.#second?.close()]);
  }

  async #turnTo(secret: boolean): Promise<void> {
    if (this.#knowsSecrets && !secret) await this.close();
    this.#knowsSecrets = secret;
  }
}
