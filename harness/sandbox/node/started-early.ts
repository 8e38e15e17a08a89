// Processes that are started before they are needed, and have run nothing of anyone's. A page's takes half a second.

import { TIME } from "../limits.js";
import type { NodeProcess } from "./node-process.js";
import type { Request } from "./protocol.js";

/** Whatever keeps an early process from starting will show when another is started in its place. */
interface EarlyProcess {
  starting: Promise<NodeProcess | undefined>;
  isReady: Promise<boolean>;
}

/** A request with no scripts has a process load what the program needs. */
function warmUpRequest(program: object): Request<object> {
  const limits = { cpuSeconds: TIME.restartCpuSeconds, outputKB: 1 };
  return { program, scripts: [], limits, mode: "batch", serial: 0 };
}

async function hasWarmedUp(child: NodeProcess | undefined): Promise<boolean> {
  const heard = await child?.next(TIME.startSeconds);
  return heard?.kind === "line";
}

export class StartedEarly {
  #first: NodeProcess | undefined;
  readonly #waiting: EarlyProcess[] = [];

  /** `start` sends its request at once, so that the process need not wait until we have time to hear that it is ready. */
  constructor(
    first: NodeProcess,
    private readonly start: (request?: Request<object>) => Promise<NodeProcess>,
  ) {
    this.#first = first;
  }

  prepare(amount: number, sample: object): void {
    while (this.#waiting.length < amount) {
      const starting = this.#another(warmUpRequest(sample)).catch(() => undefined);
      this.#waiting.push({ starting, isReady: starting.then(hasWarmedUp).catch(() => false) });
    }
  }

  async take(): Promise<NodeProcess> {
    for (let early = this.#waiting.shift(); early; early = this.#waiting.shift()) {
      const [child, isReady] = await Promise.all([early.starting, early.isReady]);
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

  async #another(request?: Request<object>): Promise<NodeProcess> {
    const first = this.#first;
    this.#first = undefined;
    if (request) first?.send(request);
    return first ?? this.start(request);
  }
}
