// Processes that are started before they are needed, and have run nothing of anyone's. A page's takes half a second.
import type { ChildProcess } from "./child-process.js";
import { TIME } from "./limits.js";
import type { Request } from "./protocol.js";

/** Whatever keeps a spare from starting will show when another is started in its place. */
interface Spare {
  starting: Promise<ChildProcess | undefined>;
  isReady: Promise<boolean>;
}

/** A request with no scripts has a process load what the program needs. */
async function rehearse(child: ChildProcess | undefined, program: object): Promise<boolean> {
  const limits = { cpuSeconds: TIME.restartCpuSeconds, outputKB: 1 };
  const request: Request<object> = { program, scripts: [], limits, mode: "batch", serial: 0, announcesAll: false };
  child?.send(request);
  return (await child?.next(TIME.startSeconds))?.kind === "line";
}

export class Spares {
  #first: ChildProcess | undefined;
  readonly #waiting: Spare[] = [];

  constructor(
    first: ChildProcess,
    private readonly start: () => Promise<ChildProcess>,
  ) {
    this.#first = first;
  }

  prepare(amount: number, sample: object): void {
    while (this.#waiting.length < amount) {
      const starting = this.#another().catch(() => undefined);
      this.#waiting.push({ starting, isReady: starting.then((child) => rehearse(child, sample)) });
    }
  }

  async take(): Promise<ChildProcess> {
    for (let spare = this.#waiting.shift(); spare; spare = this.#waiting.shift()) {
      const [child, isReady] = await Promise.all([spare.starting, spare.isReady]);
      if (child && isReady && !child.isSilent) return child;
      await child?.kill();
    }
    return this.#another();
  }

  async close(): Promise<void> {
    const unused = [this.#first, ...this.#waiting.splice(0).map(({ starting }) => starting)];
    this.#first = undefined;
    await Promise.all(unused.map(async (child) => (await child)?.kill()));
  }

  async #another(): Promise<ChildProcess> {
    const first = this.#first;
    this.#first = undefined;
    return first ?? this.start();
  }
}
