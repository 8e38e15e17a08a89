// Keeps a sandbox's machine from one request to the next, since a search for mends makes hundreds for one program.

import type { Sandbox } from "../../../sandbox/sandbox.js";
import type { Toolchain } from "../compile/toolchain.js";
import { DirectMachine } from "./direct.js";
import type { Machine } from "./machine.js";
import { SupervisedMachine } from "./supervised.js";

export class KeptMachine {
  #kept: { program: Buffer; machine: Machine } | undefined;

  constructor(private readonly sandbox: Sandbox) {}

  async start(program: Buffer, toolchain: () => Promise<Toolchain>): Promise<Machine> {
    return process.platform === "linux"
      ? new SupervisedMachine(program, await toolchain(), this.sandbox.isolation)
      : new DirectMachine(program);
  }

  /** The caller has it alone, until it gives it back or closes it. */
  async take(program: Buffer, toolchain: () => Promise<Toolchain>): Promise<Machine> {
    const kept = this.#kept?.program === program ? this.#kept.machine : undefined;
    if (kept) this.#kept = undefined;
    return kept ?? this.start(program, toolchain);
  }

  async giveBack(program: Buffer, machine: Machine): Promise<void> {
    const older = this.#kept;
    this.#kept = { program, machine };
    await older?.machine.close();
  }

  async close(): Promise<void> {
    const kept = this.#kept;
    this.#kept = undefined;
    await kept?.machine.close();
  }
}
