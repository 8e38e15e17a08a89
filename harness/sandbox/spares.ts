// Processes that are started before they are needed, and have run nothing of anyone's. A page's takes half a second.
import type { ChildProcess } from "./child-process.js";
import { TIME } from "./limits.js";
import { keepPageCode, lacksPageCode } from "./page-code.js";
import type { Reply, Request } from "./protocol.js";

/** Whatever keeps a spare from starting will show when another is started in its place. */
interface Spare {
  starting: Promise<ChildProcess | undefined>;
  isReady: Promise<boolean>;
}

/** A request with no scripts has a process load what the program needs. */
function rehearsalOf(program: object): Request<object> {
  const limits = { cpuSeconds: TIME.restartCpuSeconds, outputKB: 1 };
  return { program, scripts: [], limits, mode: "batch", serial: 0, announcesAll: false, wantsCode: lacksPageCode() };
}

async function hasRehearsed(child: ChildProcess | undefined): Promise<boolean> {
  const heard = await child?.next(TIME.startSeconds);
  if (heard?.kind !== "line") return false;
  const reply = JSON.parse(heard.line) as Reply;
  if (reply.type === "started" && reply.code) keepPageCode(Buffer.from(reply.code, "base64"));
  return true;
}

export class Spares {
  #first: ChildProcess | undefined;
  readonly #waiting: Spare[] = [];

  /** `start` sends its request at once, so that the process need not wait until we have time to hear that it is ready. */
  constructor(
    first: ChildProcess,
    private readonly start: (request?: Request<object>) => Promise<ChildProcess>,
  ) {
    this.#first = first;
  }

  prepare(amount: number, sample: object): void {
    while (this.#waiting.length < amount) {
      const starting = this.#another(rehearsalOf(sample)).catch(() => undefined);
      this.#waiting.push({ starting, isReady: starting.then(hasRehearsed).catch(() => false) });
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

  async #another(request?: Request<object>): Promise<ChildProcess> {
    const first = this.#first;
    this.#first = undefined;
    if (request) first?.send(request);
    return first ?? this.start(request);
  }
}
