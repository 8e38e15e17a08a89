// Runs one submission's cases, and keeps the hidden ones from ever reaching anything that is shown.
import type { Runner } from "../languages/language.js";
import type { Launcher } from "../sandbox/launcher.js";
import { type RunOptions, Sandbox } from "../sandbox/sandbox.js";
import type { Run, Script } from "../transcript/events.js";

export class CaseSandbox {
  readonly #sandbox: Sandbox;
  /** A program can keep what it was given, and print it in a later case of the same process. */
  #knowsSecrets = false;

  constructor(launcher: Launcher) {
    this.#sandbox = new Sandbox(launcher);
  }

  /** One run for each script, in order. */
  async *runs(runner: Runner, scripts: Script[], secret: boolean, options: RunOptions): AsyncGenerator<Run> {
    if (scripts.length === 0) return;
    if (this.#knowsSecrets && !secret) await this.close();
    this.#knowsSecrets = secret;
    yield* runner.runs(this.#sandbox, scripts, options);
  }

  close(): Promise<void> {
    return this.#sandbox.close();
  }
}
