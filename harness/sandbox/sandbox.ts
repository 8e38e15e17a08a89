// Where one submission's programs run. No process in it is ever given another submission.
import type { Isolation } from "./isolation.js";
import type { Launcher } from "./launcher.js";

interface Closable {
  close(): Promise<void>;
}

export class Sandbox {
  readonly #kept = new Map<unknown, Closable>();

  /** `isTrusted` is for the reference alone. */
  constructor(
    readonly launcher: Launcher,
    readonly isTrusted: boolean = false,
  ) {}

  get isolation(): Isolation {
    return this.launcher.isolation;
  }

  /** For a language that keeps a process from one program to the next. It is made when it is first asked for. */
  kept<Kept extends Closable>(Kind: new (sandbox: Sandbox) => Kept): Kept {
    const kept = (this.#kept.get(Kind) as Kept | undefined) ?? new Kind(this);
    this.#kept.set(Kind, kept);
    return kept;
  }

  /** Stops its processes. It can be used again, and then starts new ones. */
  async close(): Promise<void> {
    await Promise.all([...this.#kept.values()].map((kept) => kept.close()));
  }
}
